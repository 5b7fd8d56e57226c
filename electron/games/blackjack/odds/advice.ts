import { valueOf, type Card } from '../card.ts';
import { isBust, totalOf } from '../hand.ts';
import type { Move } from '../moves.ts';
import { bestOf, type Analyser } from './analyser.ts';
import { winning } from './dealer.ts';
import { cardOf, Holding, VALUES } from './holding.ts';
import { Remainder } from './remainder.ts';

/** A hand to be played, as the room sees it. It has no way to name a hole card or a card to come. */
export interface Situation {
  readonly cards: readonly Card[];
  readonly up: Card;
  /** This round's, the hand and the up card among them. */
  readonly faceUp: readonly Card[];
  /** Those that are legal, and that the guest can afford. */
  readonly moves: readonly Move[];
  /** How much of a full double they can afford, up to 1. */
  readonly doubleShare: number;
}

export interface Advice {
  readonly hint: Move;
  /** The chances of busting on one more card, and of winning by standing. */
  readonly bust: number;
  readonly win: number;
}

/** With fewer, the dealer might not be able to finish. */
const FEWEST_LEFT = 13;

/** By the hand and the up card alone, as the chart is. */
export function hintFor(
  analyser: Analyser,
  { cards, up, moves, doubleShare }: Omit<Situation, 'faceUp'>,
): Move {
  const worth = (move: Move): number =>
    analyser.worth(move, cards, valueOf(up)) * (move === 'double' ? (1 + doubleShare) / 2 : 1);
  return bestOf(Object.fromEntries(moves.map((move) => [move, worth(move)])));
}

/** `null` if there are cards on the table that the shoe cannot have held, as real ones may be. */
export function adviceFor(analyser: Analyser, situation: Situation): Advice | null {
  const { cards, up, faceUp } = situation;
  const { decks, holeCard } = analyser.rules;
  const shoe = new Remainder(decks, faceUp);
  if (!Remainder.holds(decks, faceUp) || shoe.size < FEWEST_LEFT) return null;

  const endings = analyser.against(valueOf(up)).dealer.endings(shoe);
  const wins = winning(totalOf(cards).best, endings);
  // After a peek the hole card is known not to be one value, which leaves a little more of it to draw.
  const peeked = holeCard === 'peek' ? endings.blackjack : 0;
  const chanceOf = (value: number): number =>
    peeked === 0
      ? shoe.chance(value)
      : (shoe.chance(value) * (1 - shoe.blackjackChance(valueOf(up), Holding.NONE.plus(value)))) /
        (1 - peeked);
  const busting = VALUES.filter((value) => isBust([...cards, cardOf(value)]));
  return {
    hint: hintFor(analyser, situation),
    bust: busting.reduce((sum: number, value) => sum + chanceOf(value), 0),
    win: wins / (1 - peeked),
  };
}
