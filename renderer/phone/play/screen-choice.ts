import type {
  OwnView,
  PhoneTable,
  RoomView,
} from '../../../electron/contract/crowd/phone-views.ts';

import type { PhoneRoulette } from '../../../electron/contract/roulette/views.ts';
import { comingRound } from './felt/boxes.ts';

export type Screen =
  | 'moment'
  | 'not-let-in'
  | 'no-table'
  | 'back-for-chips'
  | 'back-for-points'
  | 'watch'
  | 'room-bet'
  | 'room-hand'
  | 'result'
  | 'points-result'
  | 'spin-bet'
  | 'spin-watch'
  | 'spin-result';

/** Play gives these to the screens of whichever game the table is playing. */
export interface GameProps {
  readonly screen: Screen;
  readonly room: RoomView;
  readonly table: PhoneTable;
  readonly own: OwnView;
}

export const isBetweenRounds = ({ phase }: PhoneTable): boolean =>
  phase === 'betting' || phase === 'results';

export const isForChips = ({ game, table }: RoomView): boolean => game !== null && !table?.isFinal;

/** The first bets of the evening, and those after a break, can go down before the projector shows the table. */
export const mayBetEarly = (room: RoomView): boolean =>
  ['welcome', 'break'].includes(room.moment.kind) &&
  isForChips(room) &&
  Boolean(room.game?.betting);

function hasPointsResult(table: PhoneTable, own: OwnView): boolean {
  return (
    table.phase === 'results' &&
    (own.backingNow.some((backing) => backing.table === table.number) ||
      own.latestPoints.some((line) => line.table === table.number && line.round === table.round))
  );
}

function spinScreen(
  { phase, number }: PhoneRoulette,
  { spin }: OwnView,
  wantsToBet: boolean,
): Screen {
  const latest = spin?.round === number ? spin : null;
  // The number can arrive a moment before the guest's own result.
  if (phase === 'spinning' || (phase === 'results' && latest?.net === null)) return 'spin-watch';
  return latest && phase === 'results' && !wantsToBet ? 'spin-result' : 'spin-bet';
}

/** A guest `wantsToBet` once they have left a result, or a break's screen, for the next round. */
export function chooseScreen(room: RoomView, own: OwnView, wantsToBet: boolean): Screen {
  const { moment, table, game } = room;
  if (moment.kind === 'goodnight') return 'moment';
  if (own.state === 'waiting' || own.state === 'removed') return 'not-let-in';

  const play = isForChips(room) ? own.play : null;
  if (game?.roomRound && play?.net === null) return 'room-hand';
  if (moment.kind !== 'play' && !(wantsToBet && mayBetEarly(room))) return 'moment';
  if (!table) return 'no-table';
  if (table.roulette) return game ? spinScreen(table.roulette, own, wantsToBet) : 'spin-watch';

  const isLatest = play?.round === comingRound(table, game) - 1;
  const hasResult = isLatest && play?.net !== null && !wantsToBet;
  if (game?.roomRound) {
    if (!['betting', 'results'].includes(game.roomRound.phase)) return 'room-hand';
    return hasResult ? 'result' : 'room-bet';
  }
  if (isForChips(room)) {
    // The table's results can arrive a moment before the guest's own.
    if (!isBetweenRounds(table) || (isLatest && play?.net === null)) return 'watch';
    return hasResult ? 'result' : 'back-for-chips';
  }
  if (wantsToBet) return 'back-for-points';
  if (!isBetweenRounds(table)) return 'watch';
  return hasPointsResult(table, own) ? 'points-result' : 'back-for-points';
}
