import { PRESETS } from '../../blackjack/rules.ts';
import type { DealerView, PastSession } from '../../contract/dealer-view.ts';
import { DEFAULT_SETTINGS, type Evening } from '../evening.ts';
import { atPlay } from '../final/hands.ts';
import { ownName } from '../guest.ts';
import { closingOf } from '../prizes/closing.ts';
import { tableControls } from './controls.ts';
import { feltView } from './felt-view.ts';
import type { News } from './news.ts';

export const lobbyView = (past: readonly PastSession[]): DealerView => ({
  presets: PRESETS,
  session: null,
  defaults: DEFAULT_SETTINGS,
  past,
});

export const dealerView = (evening: Evening, news: News): DealerView => ({
  presets: PRESETS,
  session: {
    id: evening.id,
    turn: evening.turn,
    settings: evening.settings,
    show: evening.show,
    tableNumber: evening.tableNumber,
    plan: evening.finale.plan,
    closing: closingOf(evening),
    felt: feltView(evening, news, ownName),
    controls: tableControls(atPlay(evening)),
  },
});
