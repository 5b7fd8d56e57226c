import { BOX_NUMBERS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Settings } from '../../contract/settings.ts';
import type { Evening } from '../../core/evening.ts';
import type { Balances, Movement } from '../../core/ledger.ts';
import { pick } from '../../core/pick.ts';
import { returnStake } from '../../core/stakes.ts';
import type { World } from '../../core/world.ts';
import type { Card } from '../../games/blackjack/card.ts';
import { freshShoe, type Shoe } from '../../games/blackjack/shoe.ts';
import { crowdOnTheFelt, NO_CROWD, type CrowdPlay } from './crowd-play.ts';
import { refunds, replayRound, type DealtRound } from './dealt-round.ts';
import type { TableAction } from './summaries.ts';
import type { ChipsByPlace } from '../../games/roulette/payout.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';

export interface Backer {
  readonly guest: string;
  /** 0 for one of last round's, who is remembered but never bet for again unasked. */
  readonly bet: number;
  readonly lastBet: number;
}

export interface Seat {
  readonly box: number;
  readonly guest: string;
  /** On the felt for the coming round. The deal hands it over to the round. */
  readonly bet: number;
  /** The last bet goes down again at the next deal, unless another is placed or it is cleared. */
  readonly lastBet: number;
  /** The guest put the bet down from their phone, so no deal repeats it. With no bet, it is said of the one last dealt. */
  readonly byPhone?: true;
  /** At roulette, where the bet lies; and where the dealer had put the last one. */
  readonly places?: ChipsByPlace;
  readonly lastPlaces?: ChipsByPlace;
  readonly backers: readonly Backer[];
  /** Rounds dealt since the guest sat down. */
  readonly sat: number;
  /** The guest had no bet in the last round. */
  readonly satOut: boolean;
}

export interface FinalTable {
  readonly id: string;
  readonly hands: number;
  /** For each hand dealt, every seat's chips as it was dealt. The rest follows from these. */
  readonly stacks: readonly (readonly number[])[];
  /** The ids that it had before a take-over. Each has a book of its own, so that no hand is paid into one twice. */
  readonly earlier?: readonly string[];
}

/** All that an undo puts back as it was. The shoe is not part of it: shuffles and burns stand. */
export interface Snapshot {
  /** The occupied boxes, in order. */
  readonly seats: readonly Seat[];
  /** The round in play, or a finished one whose cards still lie on the felt. */
  readonly round: DealtRound | null;
  readonly roundsDealt: number;
  /** The next deal may be of cards that the room has seen: the last was undone or, with real cards, voided. */
  readonly redeal: boolean;
  /** The numbers of the latest spins, newest first. */
  readonly lastPockets: readonly Pocket[];
  readonly final: FinalTable | null;
}

/** What it takes to go back one of the dealer's commands. */
export interface UndoStep {
  readonly summary: TableAction | string;
  readonly before: Snapshot;
  readonly drawn: readonly Card[];
  readonly movements: readonly Movement[];
  /** The guests whom the step seated from the waiting list, and where on it they were. */
  readonly dequeued: readonly (Waiting & { readonly place: number })[];
}

export interface Table extends Snapshot {
  readonly shoe: Shoe;
  /** Goes up with every command that answers a turn, and never comes down. */
  readonly turn: number;
  /** Oldest first. */
  readonly undoSteps: readonly UndoStep[];
  /** The finalists' tournament chips, while there is a final table. */
  readonly stacks: ReadonlyMap<string, Balances>;
  readonly crowd: CrowdPlay;
}

export const EMPTY_SNAPSHOT: Snapshot = {
  seats: [],
  round: null,
  roundsDealt: 0,
  redeal: false,
  lastPockets: [],
  final: null,
};

declare module '../../core/evening.ts' {
  interface Parts {
    /** A desk or a screen has none, unless it is the hub. */
    readonly table: Table | null;
    /** The waiting list, in the order of joining. */
    readonly queue: readonly Waiting[];
  }
}

export const newTable = ({ rules }: Settings, { randomBelow }: World): Table => ({
  ...EMPTY_SNAPSHOT,
  shoe: freshShoe(rules.decks, randomBelow),
  turn: 0,
  undoSteps: [],
  stacks: new Map(),
  crowd: NO_CROWD,
});

export function requireTable({ table }: Evening): Table {
  if (!table) throw new Refused('wrong-moment', 'This laptop has no table.');
  return table;
}

export const seatsAt = (table: Snapshot | null): readonly Seat[] => table?.seats ?? [];

export const roundsDealtAt = (table: Snapshot | null): number => table?.roundsDealt ?? 0;

export const snapshotOf = (table: Snapshot): Snapshot =>
  pick(table, 'seats', 'round', 'roundsDealt', 'redeal', 'lastPockets', 'final');

export const freshSeat = (guest: string): Omit<Seat, 'box'> => ({
  guest,
  bet: 0,
  lastBet: 0,
  backers: [],
  sat: 0,
  satOut: false,
});

/** Every stake that is down at a seat for the coming round, or was last round. */
export const stakesAt = (seat: Seat): Backer[] => [seat, ...seat.backers];

export const stakesBack = (seat: Seat): Movement[] =>
  stakesAt(seat).flatMap(({ guest, bet }) => returnStake(guest, bet));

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

export const roundInPlay = (table: Snapshot | null): DealtRound | null =>
  table?.round && !table.round.results ? table.round : null;

export const isInPlay = (table: Snapshot, box: number): boolean =>
  roundInPlay(table)?.bets.some((bet) => bet.box === box) ?? false;

/** Takes a finished round's cards away. */
export const sweepCards = (table: Table): Table => ({ ...table, round: roundInPlay(table) });

export function requireBetweenRounds(table: Table | null, wish: string): void {
  if (roundInPlay(table))
    throw new Refused('wrong-moment', `Finish this round before you ${wish}.`);
}

export function requireNoFinal(table: Table | null): void {
  if (table?.final)
    throw new Refused('wrong-moment', 'That must wait until the final table has ended.');
}

/** A void hand is no hand of a final table's, and nobody's turn is the shorter for it. */
export const withRoundVoided = ({ final, seats, ...table }: Table): Table => ({
  ...table,
  round: null,
  seats: seats.map((seat) => ({ ...seat, sat: Math.max(0, seat.sat - 1) })),
  final: final && { ...final, stacks: final.stacks.slice(0, -1) },
});

/** Every stake at the boxes, as the movements that would hand it back. */
export function stakesOn(table: Snapshot | null): Movement[] {
  const round = roundInPlay(table);
  return [...seatsAt(table).flatMap(stakesBack), ...(round ? refunds(replayRound(round)) : [])];
}

/** Takes away those guests' boxes and bets behind, but for a box with cards in play: that hand is finished first. */
export function withoutGuests<Each extends Snapshot>(
  table: Each,
  isGone: (guest: string) => boolean,
): Each {
  const seats = table.seats
    .filter(({ guest, box }) => !isGone(guest) || isInPlay(table, box))
    .map((seat) => ({ ...seat, backers: seat.backers.filter(({ guest }) => !isGone(guest)) }));
  const same = seats.flatMap(stakesAt).length === table.seats.flatMap(stakesAt).length;
  return same ? table : { ...table, seats };
}

/** A guest on the waiting list. */
export interface Waiting {
  readonly guest: string;
  /** Rounds at a box of their own, as of joining. */
  readonly played: number;
}

/** A round in play is finished as it fell. What came after it may have been seen, so is not dealt again. */
export const withShoeRetired = (table: Table | null): Table | null =>
  table && { ...table, redeal: false, shoe: { ...table.shoe, retired: true } };

/** As `stakesOn`, with the crowd's stakes too. */
export const allStakesOn = (table: Table | null): Movement[] => [
  ...stakesOn(table),
  ...(table ? crowdOnTheFelt(table.crowd) : []).flatMap(({ guest, amount }) =>
    returnStake(guest, amount),
  ),
];

/** The latest deal, even if its cards have been swept away since; `null` if it was voided. */
export function latestDeal({ round, undoSteps }: Table): DealtRound | null {
  const step = undoSteps.findLast(({ before }) => before.round);
  const wasVoided = typeof step?.summary === 'object' && step.summary.kind === 'void-round';
  return round ?? (wasVoided ? null : (step?.before.round ?? null));
}
