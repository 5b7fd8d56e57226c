import { valueOf, type Card } from '../card.ts';
import { totalOf, type Total } from '../hand.ts';

/** Card values. An ace is 1. */
export const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;

export const cardOf = (value: number): Card => `${'A23456789T'[value - 1]}X` as Card;

/**
 * Some cards, in no order. There is only ever one object for the same values, so its `id` can index
 * a table of what has been worked out about them.
 */
export class CardSet {
  static readonly #known = new Map<number, CardSet>();
  static readonly NONE = new CardSet([], Array<number>(11).fill(0), 0);

  readonly id = CardSet.#known.size;
  readonly cards: readonly Card[];
  /** The counts are indexed by card value. */
  readonly counts: readonly number[];
  readonly total: Total;
  /** The set can take a card of up to this value without busting. */
  readonly room: number;
  /** The counts, as the digits of one number. */
  readonly #key: number;
  readonly #next = Array<CardSet | undefined>(11).fill(undefined);

  private constructor(cards: readonly Card[], counts: readonly number[], key: number) {
    [this.cards, this.counts, this.#key, this.total] = [cards, counts, key, totalOf(cards)];
    this.room = Math.min(10, 21 - this.total.best + (this.total.soft ? 10 : 0));
    CardSet.#known.set(key, this);
  }

  static of(cards: readonly Card[]): CardSet {
    return cards.reduce((held, card) => held.plus(valueOf(card)), CardSet.NONE);
  }

  count(value: number): number {
    return this.counts[value] ?? 0;
  }

  plus(value: number): CardSet {
    return (this.#next[value] ??= this.#find(value));
  }

  #find(value: number): CardSet {
    const key = this.#key + 32 ** (value - 1);
    return (
      CardSet.#known.get(key) ??
      new CardSet(
        [...this.cards, cardOf(value)],
        this.counts.with(value, this.count(value) + 1),
        key,
      )
    );
  }
}
