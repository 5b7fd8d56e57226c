export interface Rules {
  readonly decks: number;
  readonly holeCard: 'none' | 'peek';
  readonly blackjackPays: '2:1' | '3:2' | '6:5' | '1:1';
  readonly dealerHitsSoft17: boolean;
  readonly doubleOn: 'any' | '9-11' | '10-11';
  readonly doubleAfterSplit: boolean;
  /** Hands in one box, after splitting. */
  readonly maxHands: number;
  /** Card values that may not be split; an ace is 1. */
  readonly noSplit: readonly number[];
  readonly resplitAces: boolean;
  /** If this rule is off, split aces get one card each. */
  readonly hitSplitAces: boolean;
  readonly evenMoney: boolean;
  readonly surrender: boolean;
  /** A dealer blackjack takes a box's opening bet, and leaves its doubles and splits. */
  readonly originalBetsOnly: boolean;
}

export type Preset = 'fun-casino' | 'classic';

export const PRESETS: Readonly<Record<Preset, Rules>> = {
  'fun-casino': {
    decks: 6,
    holeCard: 'none',
    blackjackPays: '2:1',
    dealerHitsSoft17: false,
    doubleOn: '9-11',
    doubleAfterSplit: true,
    maxHands: 4,
    noSplit: [4, 5, 10],
    resplitAces: false,
    hitSplitAces: false,
    evenMoney: true,
    surrender: false,
    originalBetsOnly: false,
  },
  classic: {
    decks: 6,
    holeCard: 'peek',
    blackjackPays: '3:2',
    dealerHitsSoft17: false,
    doubleOn: 'any',
    doubleAfterSplit: true,
    maxHands: 4,
    noSplit: [],
    resplitAces: true,
    hitSplitAces: true,
    evenMoney: true,
    surrender: false,
    originalBetsOnly: false,
  },
};

export type Contradiction = 'surrender-needs-peek' | 'original-bets-need-no-hole-card';

export function contradictionIn(rules: Rules): Contradiction | null {
  if (rules.surrender && rules.holeCard !== 'peek') return 'surrender-needs-peek';
  if (rules.originalBetsOnly && rules.holeCard !== 'none') return 'original-bets-need-no-hole-card';
  return null;
}
