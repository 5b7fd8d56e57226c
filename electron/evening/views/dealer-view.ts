import type { EveningsView, NoTable, TableView } from '../../contract/dealer-view.ts';
import type { Switches } from '../../contract/screens.ts';
import { isMain, type Evening } from '../../core/evening.ts';
import { awayOf } from '../../features/cashier/chips-away.ts';
import { phonesView } from '../../features/crowd/crowd.ts';
import { liveView } from '../../features/laptops/view.ts';
import { takesPhonesChips } from '../../features/phone-bets/bets.ts';
import { closingOf } from '../../features/prizes/last-hands.ts';
import { roomRoundControls, withRoomRound } from '../../features/room-round/dealer-view.ts';
import { DEFAULT_SETTINGS } from '../../features/settings/defaults.ts';
import { playOnShow } from '../../features/table/play.ts';
import { tableControls } from '../../features/table/views/controls.ts';
import { feltView } from '../../features/table/views/felt-view.ts';
import { PRESETS } from '../../games/blackjack/rules.ts';
import { orderView } from '../running-order/next-step.ts';
import type { EveningWriter } from '../writer.ts';
import { featureFields } from './feature-fields.ts';
import type { News } from './news.ts';
import { sceneOf } from './projector-view.ts';
import { feltPhase } from '../../features/roulette/views.ts';

export const NOTHING_OPEN: EveningsView = { presets: PRESETS, evening: null, lobby: null };

function tableView(evening: Evening, news: News): TableView | NoTable {
  const { table } = evening;
  if (!table) return { turn: null, felt: null, controls: null };
  const play = playOnShow(evening);
  const felt = feltView(play, news, evening.guests.distinctName);
  return withRoomRound(play, {
    turn: table.turn,
    felt:
      table.crowd.game === 'roulette' ? { ...felt, phase: feltPhase(table), wanted: null } : felt,
    controls: tableControls(play, (guest) => !table.final && awayOf(evening, guest) > 0),
  });
}

/** The optional parts of the app that are in use, which decide its screens and scenes. */
export const switchesOf = (evening: Evening): Switches => ({
  ...featureFields('switches', evening),
  phones: evening.crowd.mode !== 'off',
  roulette: evening.settings.roulette,
  live: liveView(evening),
});

export function dealerView({ evening, news, store }: EveningWriter): EveningsView {
  if (!evening)
    return {
      ...NOTHING_OPEN,
      lobby: { defaults: DEFAULT_SETTINGS, past: store.pastEvenings() },
    };

  return {
    ...NOTHING_OPEN,
    evening: {
      id: evening.id,
      ...tableView(evening, news),
      settings: evening.settings,
      show: evening.live ? { ...evening.show, scene: sceneOf(evening) } : evening.show,
      tableNumber: evening.ownLaptop.number,
      isMain: isMain(evening),
      live: liveView(evening),
      switches: switchesOf(evening),
      phones: phonesView(evening),
      offersRoomRound: takesPhonesChips(evening),
      roomRound: roomRoundControls(evening),
      hasCrowd: evening.crowd.records.some(({ kind }) => kind === 'phones'),
      plan: evening.prizes.plan,
      ...featureFields('dealer', evening),
      closing: closingOf(evening),

      order: orderView(evening),
      hasFinal: evening.prizes.final !== null,
      replay: news.replay ?? null,
    },
  };
}
