// The record of chips that changed hands away from the cards.
import { gameMovement, movement, reversalOf, type Game, type Movement } from '../../core/ledger.ts';

export const CASHIER_TYPES = [
  'top-up',
  'take-back-top-up',
  'adjust',
  'put-right',
  'chips-out',
  'chips-in',
  'final-count',
  'cash-out',
] as const;

/** What the host or the cashier asked for. The ledger says what was then done. */
export interface CashierTerms {
  readonly type: (typeof CASHIER_TYPES)[number];
  readonly guest: string;
  readonly amount: number;
  /** Only an adjustment, or a round that is put right, has a way. */
  readonly way?: 'give' | 'take';
  /** The game of a round that is put right. Older versions had only blackjack. */
  readonly game?: Game;
}

export const signedAmount = ({ way, amount }: CashierTerms): number =>
  way === 'give' ? amount : -amount;

export const isCount = ({ type }: CashierTerms): boolean =>
  type === 'final-count' || type === 'cash-out';

/** What a count or a take-back moves depends on the guest's other entries. Any other entry moves its own amount. */
export const isCorrection = (entry: CashierTerms): boolean =>
  isCount(entry) || entry.type === 'take-back-top-up';

export function movementsOf({
  type,
  guest,
  amount,
  way,
  game = 'blackjack',
}: CashierTerms): Movement[] {
  switch (type) {
    case 'take-back-top-up':
      return reversalOf(movement('top-up', guest, amount));
    case 'adjust':
      return movement(way === 'give' ? 'adjustment-up' : 'adjustment-down', guest, amount);
    case 'put-right':
      return gameMovement(
        game,
        way === 'give' ? 'correction-up' : 'correction-down',
        guest,
        amount,
      );
    case 'final-count':
    case 'cash-out':
      return movement('chips-in', guest, amount);
    default:
      return movement(type, guest, amount);
  }
}
