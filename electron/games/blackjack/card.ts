const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
const SUITS = ['S', 'H', 'D', 'C'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** A real card may be keyed in by its rank alone, and is then of suit X. */
export type Card = `${Rank}${Suit | 'X'}`;

export const ACE = 1;
export const TEN = 10;

export const PACK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): Card => `${rank}${suit}`),
);

export const isCard = (text: string): text is Card => PACK.includes(text as Card);

/** Values are indexed by the rank's character code, since nothing is asked for more often. */
const VALUES = new Uint8Array(128);
for (const [at, rank] of RANKS.entries()) VALUES[rank.charCodeAt(0)] = Math.min(at + 1, TEN);

/** An ace is 1 here; only a hand knows whether it can count 11. */
export const valueOf = (card: Card): number => VALUES[card.charCodeAt(0)] ?? 0;
