import { counted } from '../contract/figures.ts';
import { tableName } from '../contract/laptops/views.ts';
import { Refused, type Refusal } from '../contract/refusal.ts';
import type { Foul } from '../games/blackjack/round.ts';
import { contradictionIn, type Contradiction, type Rules } from '../games/blackjack/rules.ts';
import { isMain, type Evening } from './evening.ts';
import { isOverdrawn, type Holder } from './guests/guest.ts';
import { hubOf, nameOf } from './live/members.ts';

/** A reason not to: one check both deadens a button and refuses its command, so they cannot differ. */
export interface Objection extends Refusal {
  /** The few words on the dead button. */
  readonly brief: string;
}

export function refuseIf(objection: Objection | null): void {
  if (objection) throw new Refused(objection.code, objection.message);
}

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

/** There is no credit. */
export function shortOfChips({ name, balances }: Holder, cost: number): Objection | null {
  if (cost <= Math.max(0, balances.purse)) return null;
  const has = balances.purse <= 0 ? 'no chips' : `only ${counted(balances.purse, 'chip')}`;
  return {
    code: 'not-enough-chips',
    brief: 'Too few chips',
    message: `${name} has ${has} in hand, and that takes ${counted(cost, 'chip')}.`,
  };
}

/** Why a guest can neither stake chips nor draw more. */
export function outOfTheGame(holder: Holder): Objection | null {
  const { name, presence } = holder;
  if (holder.knockedOut) {
    return {
      code: 'wrong-moment',
      brief: 'Out',
      message: `${name} plays no more hands in this final.`,
    };
  }
  if (isOverdrawn(holder)) {
    const message = `${name} spent the same chips at two tables. The host must adjust their chips first.`;
    return { code: 'not-enough-chips', brief: 'Overdrawn', message };
  }
  if (presence !== 'cashed-out') return null;
  const message = `${name} has cashed out. The cashier can bring them back in.`;
  return { code: 'wrong-moment', brief: 'Cashed out', message };
}

/** `what` is "Prizes are given", say. */
export function requireMain(evening: Evening, what: string): void {
  if (isMain(evening)) return;
  const where = evening.live
    ? `the hub, which is ${nameOf(evening, hubOf(evening).laptop)}`
    : `the main laptop. This one is ${tableName(evening.ownLaptop.number)}`;
  throw new Refused('wrong-moment', `${what} on ${where}.`);
}

export function requireStored<Stored>(evening: Stored | undefined): Stored {
  if (evening === undefined)
    throw new Refused('not-found', 'That evening is not on this computer.');
  return evening;
}
