import { ACE, PACK, TEN, valueOf, type Card } from '../card.ts';
import { CardSet } from './card-set.ts';

/** What could still come out of a shoe, given the cards that are known to have left it. */
export class Remainder {
  /** The counts are indexed by card value. */
  readonly counts = Array<number>(11).fill(0);
  readonly size: number;

  constructor(decks: number, gone: readonly Card[]) {
    for (const card of PACK) this.#add(card, decks);
    for (const card of gone) this.#add(card, -1);
    this.size = this.counts.reduce((sum, count) => sum + count);
  }

  static holds(decks: number, cards: readonly Card[]): boolean {
    return new Remainder(decks, cards).counts.every((count) => count >= 0);
  }

  /** Gives the chance of drawing `value` next, once `out` has gone too. */
  chance(value: number, out = CardSet.NONE): number {
    return (
      Math.max(0, (this.counts[value] ?? 0) - out.count(value)) / (this.size - out.cards.length)
    );
  }

  /** Gives the chance that the dealer's second card makes a blackjack. */
  blackjackChance(up: number, out = CardSet.NONE): number {
    return up === ACE || up === TEN ? this.chance(ACE + TEN - up, out) : 0;
  }

  #add(card: Card, copies: number): void {
    this.counts[valueOf(card)] = (this.counts[valueOf(card)] ?? 0) + copies;
  }
}
