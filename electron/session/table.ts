import { BOX_NUMBERS } from '../contract/limits.ts';
import { Refused } from '../contract/refusal.ts';
import type { DealtRound } from './dealt-round.ts';

export interface Seat {
  readonly box: number;
  readonly guest: string;
  /** On the felt for the coming round. The deal hands it over to the round. */
  readonly bet: number;
  readonly lastBet: number;
}

/** All that an undo puts back as it was. The shoe is not part of it: shuffles and burns stand. */
export interface Table {
  /** The occupied boxes, in order. */
  readonly seats: readonly Seat[];
  /** In play, or finished and still lying on the felt. */
  readonly round: DealtRound | null;
  readonly roundsDealt: number;
  /** The last Deal was undone, so the next must use the same cards, cut card or no. */
  readonly redeal: boolean;
}

export const EMPTY_TABLE: Table = { seats: [], round: null, roundsDealt: 0, redeal: false };

export const seatAt = (table: Table, box: number): Seat | undefined =>
  table.seats.find((seat) => seat.box === box);

export function occupiedSeat(table: Table, box: number): Seat {
  const seat = seatAt(table, box);
  if (!seat) throw new Refused('not-found', `Nobody is sitting at box ${box}.`);
  return seat;
}

/** Puts a seat at a box, or with `undefined` empties it. */
export const withSeat = (
  table: Table,
  box: number,
  seat: Omit<Seat, 'box'> | undefined,
): Table => ({
  ...table,
  seats: BOX_NUMBERS.flatMap((each) => {
    if (each !== box) return seatAt(table, each) ?? [];
    return seat ? { ...seat, box } : [];
  }),
});

export const roundInPlay = ({ round }: Table): DealtRound | null =>
  round && !round.results ? round : null;

export const isInPlay = (table: Table, box: number): boolean =>
  roundInPlay(table)?.bets.some((bet) => bet.box === box) ?? false;

/** With a finished round's cards taken away. */
export const swept = (table: Table): Table => ({ ...table, round: roundInPlay(table) });

export function requireBetweenRounds(table: Table, wish: string): void {
  if (roundInPlay(table))
    throw new Refused('wrong-moment', `Finish this round before you ${wish}.`);
}
