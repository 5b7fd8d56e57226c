import type { Settings } from '../contract/settings.ts';
import { DEFAULT_SHOW } from '../contract/show/look.ts';
import type { World } from '../core/world.ts';
import type { EveningFile } from '../evening/evening-file.ts';
import { NO_RUNNING_ORDER } from '../evening/running-order/running-order.ts';
import { NO_PRIZES } from '../features/prizes/prizes.ts';
import { NO_CROWD } from '../features/table/crowd-play.ts';
import { freshShoe, type Shoe } from '../games/blackjack/shoe.ts';

/** An evening with no guest yet. A table has a shoe of its own. */
export function emptyEvening(
  start: { evening: string; laptop: string; firstGuest: number; settings: Settings },
  number: number,
  hasTable: boolean,
  world: World,
): EveningFile {
  const { evening: id, laptop, firstGuest, settings } = start;
  const shoe = hasTable ? freshShoe(settings.rules.decks, world.randomBelow) : null;
  return {
    id,
    startedAt: world.now(),
    settings,
    show: DEFAULT_SHOW,
    prizes: NO_PRIZES,
    order: NO_RUNNING_ORDER,
    logos: [],
    guests: [],
    rounds: [],
    commands: [],
    records: [],
    tables: [{ id: laptop, number }],
    own: emptyTable(laptop, firstGuest, shoe),
  };
}

export const emptyTable = (
  table: string,
  firstGuest: number,
  shoe: Shoe | null,
): EveningFile['own'] => ({
  table,
  main: null,
  firstGuest,
  shoe,
  turn: 0,
  roundsDealt: 0,
  lastPockets: [],
  seats: [],
  queue: [],
  final: null,
  onTheFelt: null,
  crowd: NO_CROWD,
});
