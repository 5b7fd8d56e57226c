import { PACK, type Card } from './card.ts';

/** A whole number from 0 up to, but not including, `limit`, each equally likely. */
export type RandomBelow = (limit: number) => number;

/** The discards are not listed: they are whatever is neither in the shoe nor on the table. */
export interface Shoe {
  readonly decks: number;
  /** The cards to come, next first. */
  readonly stock: readonly Card[];
  /** How many of the next cards have been out once already, and were put back by an undo. */
  readonly putBack: number;
  /** The shoe emptied in mid-round, and holds the reshuffled discards. */
  readonly ranOut: boolean;
  /** The room may know the shoe's order, so it deals no further round. */
  readonly retired?: true;
}

const packs = (decks: number): Card[] => Array.from({ length: decks }, () => PACK).flat();

/** A Fisher-Yates shuffle makes every order equally likely. */
export function shuffle<Item>(items: readonly Item[], randomBelow: RandomBelow): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const pick = randomBelow(last + 1);
    [order[last], order[pick]] = [order[pick] as Item, order[last] as Item];
  }
  return order;
}

export function withoutNextCard(shoe: Shoe): Shoe {
  return { ...shoe, stock: shoe.stock.slice(1), putBack: Math.max(0, shoe.putBack - 1) };
}

/** A fresh shoe is shuffled, and its first card is burnt. */
export function freshShoe(decks: number, randomBelow: RandomBelow): Shoe {
  const stock = shuffle(packs(decks), randomBelow);
  return withoutNextCard({ decks, stock, putBack: 0, ranOut: false });
}

/** Refills an empty shoe with the discards and the burnt cards. */
export function refillShoe(shoe: Shoe, onTable: readonly Card[], randomBelow: RandomBelow): Shoe {
  const discards = packs(shoe.decks);
  for (const card of onTable) discards.splice(discards.indexOf(card), 1);
  return { ...shoe, stock: shuffle(discards, randomBelow), putBack: 0, ranOut: true };
}

/** Returns cards so that they come out again in the same order. */
export function withCardsPutBack(shoe: Shoe, cards: readonly Card[]): Shoe {
  return { ...shoe, stock: [...cards, ...shoe.stock], putBack: shoe.putBack + cards.length };
}

const sizeOf = (shoe: Shoe): number => shoe.decks * PACK.length;

export const percentLeft = (shoe: Shoe): number =>
  Math.round((100 * shoe.stock.length) / sizeOf(shoe));

/** Whether the cut card, placed `cutAt` percent of the way in, has come out. */
export const isSpent = (shoe: Shoe, cutAt: number): boolean =>
  shoe.ranOut || 100 * (sizeOf(shoe) - shoe.stock.length) >= cutAt * sizeOf(shoe);

/** Whether nothing has left the shoe but its burnt card. */
export const isFresh = (shoe: Shoe): boolean => shoe.stock.length === sizeOf(shoe) - 1;
