import type { EveningsView } from '../../contract/dealer-view.ts';
import { PRESETS } from '../../games/blackjack/rules.ts';
import { namesWaiting } from '../crowd/crowd.ts';
import { fundraisingView } from '../donations/views.ts';
import { DEFAULT_SETTINGS, isMain } from '../evening.ts';
import { liveView } from '../live/view.ts';
import { closingOf } from '../prizes/closing.ts';
import { orderView } from '../running-order/next-step.ts';
import { playOf } from '../table/play.ts';
import { tableControls } from '../table/views/controls.ts';
import { feltView } from '../table/views/felt-view.ts';
import type { EveningWriter } from '../writer.ts';
import { sceneOf } from './projector-view.ts';

export const NOTHING_OPEN: EveningsView = { presets: PRESETS, evening: null, lobby: null };

export function dealerView({ evening, news, revisions, store }: EveningWriter): EveningsView {
  if (!evening)
    return {
      ...NOTHING_OPEN,
      lobby: { defaults: DEFAULT_SETTINGS, past: store.pastEvenings(), revisions },
    };
  const { table, ownLaptop } = evening;
  const play = playOf(evening);
  return {
    ...NOTHING_OPEN,
    evening: {
      id: evening.id,
      turn: table.turn,
      settings: evening.settings,
      show: evening.live ? { ...evening.show, scene: sceneOf(evening) } : evening.show,
      tableNumber: ownLaptop.number,
      isMain: isMain(evening),
      live: liveView(evening),
      phones: evening.crowd.on ? { waiting: namesWaiting(evening.crowd) } : null,
      hasCrowd: evening.crowd.records.length > 0,
      plan: evening.prizes.plan,
      fundraising: fundraisingView(evening),
      hasCause: evening.donations.cause !== null,
      closing: closingOf(evening),
      felt: feltView(play, news, evening.guests.distinctName),
      order: orderView(evening),
      hasFinal: evening.prizes.final !== null,
      replay: news.replay ?? null,
      controls: tableControls(play, (guest) => !table.final && evening.guests.get(guest).away > 0),
      revisions,
    },
  };
}
