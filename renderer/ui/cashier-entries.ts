// How a cashier's entries are worded, at a laptop and on a phone.
import { doubtAbout, type Entry } from '../../electron/contract/cashier/doubts.ts';
import { counted, figure } from '../../electron/contract/figures.ts';

export const ENTRIES: Record<
  Entry,
  { label: string; key: string; note: string; did: (chips: string) => string }
> = {
  'chips-out': {
    label: 'Chips out',
    key: 'O',
    note: 'to other games',
    did: (chips) => `took ${chips} out`,
  },
  'chips-in': {
    label: 'Chips in',
    key: 'I',
    note: 'from other games',
    did: (chips) => `brought ${chips} in`,
  },
  'top-up': {
    label: 'Top up',
    key: 'T',
    note: 'new chips',
    did: (chips) => `was topped up by ${chips}`,
  },
  'final-count': {
    label: 'Final count',
    key: 'F',
    note: 'real chips in hand',
    did: (chips) => `handed in their last ${chips}`,
  },
  'cash-out': {
    label: 'Cash out',
    key: 'C',
    note: 'leaving early',
    did: (chips) => `cashed out, handing in ${chips}`,
  },
};

export interface EntryQuestion {
  readonly title: string;
  readonly detail: string;
  readonly yes: string;
  readonly grave: boolean;
}

interface Account {
  readonly name: string;
  readonly balance: number;
  readonly away: number;
  readonly startingChips: number;
  /** The final count that this entry would take the place of. */
  readonly replaced: number | null;
}

/** What the cashier is asked before the entry is made, if anything. */
export function questionAbout(
  entry: Entry,
  amount: number,
  account: Account,
): EntryQuestion | null {
  const { name, balance, replaced } = account;
  const doubt = doubtAbout(entry, amount, account);
  if (!doubt && replaced === null && entry !== 'cash-out') return null;

  const chips = counted(amount, 'chip');
  const instead = replaced === null ? '' : ` in place of the ${figure(replaced)} counted before`;
  const outcome = `${name} ${entry === 'top-up' ? 'is given' : 'hands in'} ${amount === 0 ? 'no chips' : chips}${instead}, which makes ${figure(balance - (replaced ?? 0) + amount)}.`;
  const leaving =
    entry === 'cash-out' && 'They leave the table, and keep their place in the standings.';
  return {
    title: doubt
      ? `Is ${figure(amount)} right?`
      : leaving
        ? `Cash ${name} out?`
        : `${name}’s final count`,
    detail: [doubt, outcome, leaving].filter(Boolean).join(' '),
    yes: doubt ? 'It is right' : leaving ? 'Cash out' : 'Enter the count',
    grave: doubt !== null,
  };
}
