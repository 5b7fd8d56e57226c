// A room round: everybody plays an ordinary one-box round, on the same run of cards and against the same dealer.
import type { Card } from './card.ts';
import { totalOf } from './hand.ts';
import { moveFoul, type Move } from './moves.ts';
import type { NextNeed, Turn } from './order-of-play.ts';
import {
  advance,
  IllegalPlay,
  openRound,
  type Input,
  type InsuranceAnswer,
  type MoveInput,
  type Round,
} from './round.ts';
import type { Rules } from './rules.ts';

/** `silent` stands for whatever the rule for silence makes of the hand. */
export type RoomMove = Exclude<Move, 'double'> | 'silent' | { readonly double: number };

/** What one guest has bet and decided so far. */
export interface RoomPlayer {
  readonly bet: number;
  readonly insurance?: InsuranceAnswer;
  readonly moves?: readonly RoomMove[];
}

export interface MadeMove {
  readonly move: Move;
  readonly wasSilent: boolean;
  /** The hand and its box as they were before the move. */
  readonly turn: Turn;
  /** How many of the room's inputs came before it. */
  readonly at: number;
}

/** The round of every guest who has bet and decided alike. It is played once for all of them. */
export interface Way {
  readonly player: RoomPlayer;
  readonly guests: number;
  readonly round: Round;
  readonly made: readonly MadeMove[];
}

export interface RoomRound {
  readonly ways: readonly Way[];
  readonly awaits: NextNeed['kind'];
  /** Everybody's first two cards, and then the run. */
  readonly cards: readonly Card[];
  readonly dealer: readonly Card[];
  readonly holeCardDown: boolean;
  wayOf(player: RoomPlayer): Way;
}

/** The room waits for whichever of these comes first that anybody's round is waiting for. */
const IN_ORDER = ['hole-card', 'insurance', 'peek', 'move', 'guest-card', 'dealer-card'] as const;

export function moveOnSilence({ box, hand }: Turn, rules: Rules): 'hit' | 'stand' {
  const { best, soft } = totalOf(hand.cards);
  return best <= (soft ? 17 : 11) && !moveFoul('hit', hand, box, rules) ? 'hit' : 'stand';
}

const keyOf = ({ bet, insurance, moves }: RoomPlayer): string =>
  JSON.stringify([bet, insurance, moves]);

/** Plays the answer that a way's round is waiting for, if its guests have given it. */
function withAnswers(way: Way, at: number): Way {
  const { player, round, made } = way;
  const { awaits } = round;
  if (awaits.kind === 'insurance' && player.insurance !== undefined)
    return withAnswers(
      { ...way, round: advance(round, { kind: 'insurance', box: 1, answer: player.insurance }) },
      at,
    );
  const next = player.moves?.[made.length];
  if (awaits.kind !== 'move' || next === undefined) return way;
  const input: MoveInput =
    typeof next === 'object'
      ? { kind: 'double', extra: next.double }
      : { kind: next === 'silent' ? moveOnSilence(awaits, round.rules) : next };
  return {
    ...way,
    round: advance(round, input),
    made: [...made, { move: input.kind, wasSilent: next === 'silent', turn: awaits, at }],
  };
}

const awaitedByRoom = (ways: readonly Way[]): NextNeed['kind'] =>
  IN_ORDER.find((kind) => ways.some(({ round }) => round.awaits.kind === kind)) ?? 'nothing';

/**
 * `inputs` are the cards and the peek, in the order that they came. Any answers that the cards have not yet
 * called for are left unplayed. Throws {@link IllegalPlay} for a card or an answer that the rules refuse.
 */
export function playRoom(
  tableRules: Rules,
  players: readonly RoomPlayer[],
  inputs: readonly Input[],
): RoomRound {
  const rules = { ...tableRules, maxHands: Math.min(2, tableRules.maxHands) };
  const places = new Map<string, number>();
  const placesByPlayer = new Map<RoomPlayer, number>();
  let ways: Way[] = [];
  for (const player of players) {
    const key = keyOf(player);
    const place = places.get(key) ?? ways.length;
    places.set(key, place);
    placesByPlayer.set(player, place);
    const way = ways[place] ?? {
      player,
      guests: 0,
      made: [],
      round: openRound(rules, [{ box: 1, guest: '', amount: player.bet }]),
    };
    ways[place] = { ...way, guests: way.guests + 1 };
  }

  const cards: Card[] = [];
  const dealer: Card[] = [];
  for (const [at, input] of inputs.entries()) {
    const awaits = awaitedByRoom(ways);
    if (awaits === 'insurance' || awaits === 'move' || awaits === 'nothing')
      throw new IllegalPlay('out-of-turn');
    ways = ways.map((way) =>
      way.round.awaits.kind === awaits
        ? withAnswers({ ...way, round: advance(way.round, input) }, at + 1)
        : way,
    );
    if (input.kind === 'card') (awaits === 'guest-card' ? cards : dealer).push(input.card);
  }
  return {
    ways,
    awaits: awaitedByRoom(ways),
    cards,
    dealer,
    holeCardDown: ways.some(({ round }) => round.holeCardDown),
    wayOf: (player) => ways[placesByPlayer.get(player) ?? places.get(keyOf(player)) ?? -1] as Way,
  };
}

/** A player with only those answers that the cards have called for, as after a card is taken back. */
export function answersPlayed({ player, round, made }: Way): Omit<RoomPlayer, 'bet'> {
  const wasAsked = round.boxes[0]?.insurance !== null;
  return {
    insurance: wasAsked ? player.insurance : undefined,
    moves: made.length > 0 ? player.moves?.slice(0, made.length) : undefined,
  };
}

/** Whether a way is one of those that the room is waiting to hear from. */
export const isAsked = (room: RoomRound, way: Way): boolean =>
  (room.awaits === 'insurance' || room.awaits === 'move') && way.round.awaits.kind === room.awaits;
