// Entries that are allowed, but more likely a slip than not.
import { counted, figure } from '../figures.ts';

export type Entry = 'chips-out' | 'chips-in' | 'top-up' | 'final-count' | 'cash-out';

interface Account {
  /** The app holds this many chips for the guest, apart from the real chips in their hand. */
  readonly balance: number;
  readonly away: number;
  readonly startingChips: number;
}

/** A good night at the other games multiplies a guest's chips by less than this. */
const LUCKIEST = 5;
const LARGEST_TOP_UP = 10;

/** Why the cashier should look again, or `null`. */
export function doubtAbout(
  entry: Entry,
  amount: number,
  { balance, away, startingChips }: Account,
): string | null {
  if (entry === 'chips-out') return null;
  if (entry === 'top-up')
    return amount > LARGEST_TOP_UP * startingChips
      ? `Guests start with only ${counted(startingChips, 'chip')}.`
      : null;
  if (entry !== 'chips-in' && amount > 0 && amount === balance && amount !== away)
    return 'That is exactly what the app holds for them. Count only the real chips in their hand: the two are added.';
  if (amount <= LUCKIEST * Math.max(away, startingChips)) return null;
  return away > 0 ? `They have only ${figure(away)} out.` : 'They have no chips out.';
}
