import { valueOf, type Card } from '../card.ts';
import { isBust, totalOf } from '../hand.ts';
import type { Move } from '../moves.ts';
import { bestOf, type Analyser } from './analyser.ts';
import { cardOf, CardSet, VALUES } from './card-set.ts';
import { winChance } from './dealer.ts';
import { Remainder } from './remainder.ts';

/** A hand to be played, as the room sees it. It has no way to name a hole card or a card to come. */
export interface Situation {
  readonly cards: readonly Card[];
  readonly up: Card;
  /** These are the round's face-up cards, the hand and the up card among them. */
  readonly faceUp: readonly Card[];
  /** These moves are legal, and the guest can afford them. */
  readonly moves: readonly Move[];
  /** The guest can afford this share of a full double, up to 1. */
  readonly doubleShare: number;
}

export interface Advice {
  readonly hint: Move;
  /** The chances of busting on one more card, and of winning by standing. */
  readonly bust: number;
  readonly win: number;
}

/** With fewer cards left, the dealer might not be able to finish. */
const FEWEST_LEFT = 13;

/** A hint goes by the hand and the up card alone, as the chart does. */
export function hintFor(
  analyser: Analyser,
  { cards, up, moves, doubleShare }: Omit<Situation, 'faceUp'>,
): Move {
  const worth = (move: Move): number =>
    analyser.worth(move, cards, valueOf(up)) * (move === 'double' ? (1 + doubleShare) / 2 : 1);
  return bestOf(Object.fromEntries(moves.map((move) => [move, worth(move)])));
}

/** Gives `null` if the shoe cannot have held the cards on the table, as may happen with real ones. */
export function adviceFor(analyser: Analyser, situation: Situation): Advice | null {
  const { cards, up, faceUp } = situation;
  const { decks, holeCard } = analyser.rules;
  const shoe = new Remainder(decks, faceUp);
  if (!Remainder.holds(decks, faceUp) || shoe.size < FEWEST_LEFT) return null;

  const endings = analyser.against(valueOf(up)).dealer.endings(shoe);
  const wins = winChance(totalOf(cards).best, endings);
  // After a peek the hole card is known not to be one value, which leaves a little more of it to draw.
  const peeked = holeCard === 'peek' ? endings.blackjack : 0;
  const chanceOf = (value: number): number =>
    peeked === 0
      ? shoe.chance(value)
      : (shoe.chance(value) * (1 - shoe.blackjackChance(valueOf(up), CardSet.NONE.plus(value)))) /
        (1 - peeked);
  const busting = VALUES.filter((value) => isBust([...cards, cardOf(value)]));
  return {
    hint: hintFor(analyser, situation),
    bust: busting.reduce((sum: number, value) => sum + chanceOf(value), 0),
    win: wins / (1 - peeked),
  };
}
