import type { Entry } from '../../../electron/contract/cashier/doubts.ts';
import { figure } from '../../../electron/contract/figures.ts';
import { ENTRIES } from '../../ui/cashier-entries.ts';
import { chipsWords, isolated } from '../words.ts';

export const CASHIER = {
  atTheTable: { 'chips-out': 'you hand them over', 'chips-in': 'you take them back' },
  howMany: 'How many chips?',
  holds: ({ held, away }: { held: number; away: number }): string =>
    `Has ${chipsWords(held)}${away > 0 ? `, and ${figure(away)} out` : ''}.`,
  wholeNumber: 'Count the chips first, as a whole number. For none, type 0.',
  noAnswer: 'The laptop did not answer, and nothing was recorded. Tap once more.',
  goBack: 'Go back',
  entered: (name: string, entry: Entry, amount: number): string =>
    `${isolated(name)} ${ENTRIES[entry].did(chipsWords(amount))}.`,
};
