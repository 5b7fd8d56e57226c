import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { TABLE_GAMES, type TableGame } from '../../../electron/contract/table-games/views.ts';

export const GAME_NAMES: Readonly<Record<TableGame, string>> = {
  boxes: 'Seven boxes',
  'room-round': 'Room round',
  roulette: 'Roulette',
};

export interface GameWithClock {
  readonly dealsItself: boolean;
  readonly isHeld: boolean;
}

export const gameWithClock = ({ roomRound, roulette }: EveningView): GameWithClock | null =>
  roomRound ?? roulette;

/** The games that the dealer may change to, once any round in play is over. */
export function otherGames(evening: EveningView): TableGame[] {
  const isOffered: Record<TableGame, boolean> = {
    boxes: gameWithClock(evening) !== null,
    'room-round': evening.offersRoomRound && !evening.roomRound,
    roulette: evening.settings.roulette && !evening.roulette && !evening.felt?.final,
  };
  return TABLE_GAMES.filter((game) => isOffered[game]);
}
