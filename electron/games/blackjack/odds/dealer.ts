/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index here is made in range */
import { isTwoCard21 } from '../hand.ts';
import { dealerHits } from '../order-of-play.ts';
import type { Rules } from '../rules.ts';
import { CardSet } from './card-set.ts';
import type { Remainder } from './remainder.ts';

/** The chances of the dealer's endings add up to 1. */
export interface Endings {
  /** These are the chances of standing on 17, 18, 19, 20 and 21. */
  readonly totals: readonly number[];
  readonly blackjack: number;
  readonly bust: number;
}

const LOWEST_STAND = 17;

/** A set of cards that the dealer may draw, told as a smaller set and one card more. */
interface Draw {
  /** The smaller set's place among those that the dealer draws on from. */
  readonly earlier: number;
  /** The place of that card: "a third 5", say. */
  readonly card: number;
  /** The orders in which the dealer would draw the whole set. */
  orders: number;
}

function everyDraw(
  up: number,
  rules: Rules,
): { hits: Draw[]; stands: [CardSet, Draw][]; cards: [value: number, before: number][] } {
  const hands = new Map<CardSet, Draw>([
    [CardSet.NONE.plus(up), { earlier: 0, card: 0, orders: 1 }],
  ]);
  const cards: [number, number][] = [];
  const places: number[] = [];
  const [hits, stands]: [Draw[], [CardSet, Draw][]] = [[], []];
  // The map grows as it is walked, smallest hands first, so a hand's orders are all in by its turn.
  for (const [hand, draw] of hands) {
    if (!dealerHits(hand.total, rules)) {
      if (!isTwoCard21(hand.cards)) stands.push([hand, draw]);
      continue;
    }
    const earlier = hits.push(draw) - 1;
    for (let value = 1; value <= hand.room; value++) {
      const before = hand.count(value) - Number(value === up);
      const card = (places[10 * before + value] ??= cards.push([value, before]) - 1);
      const known = hands.get(hand.plus(value));
      if (known) known.orders += draw.orders;
      else hands.set(hand.plus(value), { earlier, card, orders: draw.orders });
    }
  }
  return { hits, stands, cards };
}

/**
 * Every way that the dealer's hand can go from one up card. All the orders of a set of cards are
 * equally likely, so each set is costed once, by one multiplication on from a smaller set.
 *
 * Most of an analysis is spent in `endings`, which is why it works on flat arrays and makes none.
 */
export class Dealer {
  readonly #up: number;
  /** Value and copies before it, for each card. */
  readonly #cards: Int32Array;
  /** Earlier and card, for each set that is drawn on from. */
  readonly #hits: Int32Array;
  /** Earlier, card and orders, for each set that stands. */
  readonly #stands: Int32Array;
  /** Total, size and end, for each run of those with one total and one size. */
  readonly #runs: Int32Array;
  readonly #left: Float64Array;
  readonly #ways: Float64Array;

  constructor(up: number, rules: Rules) {
    const { hits, stands, cards } = everyDraw(up, rules);
    stands.sort(([a], [b]) => a.cards.length - b.cards.length || a.total.best - b.total.best);
    const runs = stands.flatMap(([{ total, cards: held }], place) => {
      const [next] = stands[place + 1] ?? [];
      const goesOn = next?.total.best === total.best && next.cards.length === held.length;
      return goesOn ? [] : [total.best - LOWEST_STAND, held.length - 1, 3 * (place + 1)];
    });
    this.#up = up;
    this.#cards = Int32Array.from(cards.flat());
    this.#hits = Int32Array.from(hits.flatMap(({ earlier, card }) => [earlier, card]));
    this.#stands = Int32Array.from(
      stands.flatMap(([, { earlier, card, orders }]) => [earlier, card, orders]),
    );
    this.#runs = Int32Array.from(runs);
    this.#left = new Float64Array(cards.length);
    this.#ways = new Float64Array(hits.length).fill(1);
  }

  /** `shoe` must lack the up card already. The cards in `out` are taken from it too. */
  endings(shoe: Remainder, out = CardSet.NONE): Endings {
    const left = this.#left;
    const ways = this.#ways;
    const cards = this.#cards;
    const hits = this.#hits;
    const stands = this.#stands;
    const runs = this.#runs;

    for (let card = 0; card < left.length; card++) {
      const value = cards[2 * card]!;
      left[card] = shoe.counts[value]! - out.counts[value]! - cards[2 * card + 1]!;
    }
    for (let set = 1; set < ways.length; set++)
      ways[set] = ways[hits[2 * set]!]! * left[hits[2 * set + 1]!]!;

    const blackjack = shoe.blackjackChance(this.#up, out);
    const totals = [0, 0, 0, 0, 0];
    const inTheShoe = shoe.size - out.cards.length;
    let bust = 1 - blackjack;
    let allWays = 1;
    for (let run = 0, set = 0, size = 0; run < runs.length; run += 3) {
      while (size < runs[run + 1]!) allWays *= inTheShoe - size++;
      let sum = 0;
      for (const end = runs[run + 2]!; set < end; set += 3) {
        sum += ways[stands[set]!]! * left[stands[set + 1]!]! * stands[set + 2]!;
      }
      totals[runs[run]!]! += sum / allWays;
      bust -= sum / allWays;
    }
    return { totals, blackjack, bust };
  }
}

/** The chance that a total beats the dealer's. */
export const winChance = (total: number, { totals, bust }: Endings): number =>
  totals.slice(0, Math.max(0, total - LOWEST_STAND)).reduce((sum, chance) => sum + chance, bust);

/** Gives the chance that a total wins, less the chance that it loses other than to a blackjack. */
export function leadOf(total: number, { totals, bust }: Endings): number {
  let sum = bust;
  for (let over = 0; over < totals.length; over++)
    sum += Math.sign(total - LOWEST_STAND - over) * totals[over]!;
  return sum;
}
