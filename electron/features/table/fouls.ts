// What the dealer is told of a move, or of a pair of rules, that the game does not allow.
import { Refused } from '../../contract/refusal.ts';
import type { Objection } from '../../core/objection.ts';
import type { Foul } from '../../games/blackjack/round.ts';
import { contradictionIn, type Contradiction, type Rules } from '../../games/blackjack/rules.ts';

const FOULS: Record<Foul, readonly [brief: string, message: string]> = {
  'out-of-turn': ['Not now', 'The table is not waiting for that.'],
  'one-card-on-split-aces': ['One card only', 'Split aces get one card each at this table.'],
  'two-cards-only': ['Two cards only', 'A hand can be doubled only on its first two cards.'],
  'no-double-after-split': ['Not after a split', 'This table has no doubling after a split.'],
  'double-9-11': ['9 to 11 only', 'This table doubles only on a hard 9, 10 or 11.'],
  'double-10-11': ['10 or 11 only', 'This table doubles only on a hard 10 or 11.'],
  'double-amount': ['Up to the bet', 'A double is for 1 chip or more, up to the opening bet.'],
  'not-a-pair': ['Not a pair', 'Only two cards of the same value can be split.'],
  'no-splitting': ['No splits here', 'This table has no splitting.'],
  'pair-not-split': ['Not this pair', 'That pair may not be split at this table.'],
  'most-hands': ['Box is full', 'This box already has as many hands as the table allows.'],
  'no-resplit-aces': ['Aces split once', 'Aces are split only once at this table.'],
  'no-surrender': ['Not at this table', 'This table has no surrender.'],
  'first-decision-only': ['First move only', 'A box can surrender only as its first decision.'],
  'insurance-closed': [
    'Not now',
    'Insurance is taken only under an ace, on a bet of 2 or more, before anyone plays.',
  ],
  'insurance-not-asked': ['Not now', 'That box has no insurance to decide on.'],
  'insurance-amount': ['Bet too small', 'Insurance is for 1 chip or more, up to half the bet.'],
  'no-even-money': ['Not at this table', 'This table does not offer even money.'],
  'even-money-needs-blackjack': ['No blackjack', 'Even money is only for a box with blackjack.'],
};

export function foulObjection(foul: Foul): Objection {
  const [brief, message] = FOULS[foul];
  return { code: 'against-the-rules', brief, message };
}

const CONTRADICTIONS: Record<Contradiction, string> = {
  'surrender-needs-peek':
    'Surrender needs a dealer who takes a hole card and peeks. Change one of the two rules.',
  'original-bets-need-no-hole-card':
    '“Original bets only” is for a dealer with no hole card. Change one of the two rules.',
};

export function refuseContradictions(rules: Rules): void {
  const contradiction = contradictionIn(rules);
  if (contradiction) throw new Refused('against-the-rules', CONTRADICTIONS[contradiction]);
}
