import { z } from 'zod';
import { counted, figure, signed } from '../../contract/figures.ts';
import { schemaOfKinds } from '../../core/kinds.ts';
import {
  afterSchema,
  defineRecord,
  HAS_NO_TYPED_TEXT,
  recordId,
  storedChips,
  type EveningRecord,
} from '../../core/records/record.ts';
import { defineSummary, summaryText, wordsAmong, type Names } from '../../core/summary.ts';
import { CASHIER_TYPES, signedAmount } from './entry.ts';
import { GAMES } from '../../core/ledger.ts';

const guest = z.uuid();
const terms = { guest, type: z.enum(CASHIER_TYPES), way: z.enum(['give', 'take']).optional() };

export const CASHIER_RECORDS = {
  /** `of` is the id of the round that is put right. */
  cashier: defineRecord(
    {
      ...terms,
      amount: storedChips,
      of: z.uuid().optional(),
      game: z.enum(GAMES).optional(),
      after: afterSchema,
    },
    { ...HAS_NO_TYPED_TEXT, idOf: (_, command) => command },
  ),
  reversal: defineRecord(
    { guest, entry: recordId },
    { ...HAS_NO_TYPED_TEXT, idOf: ({ entry }) => `${entry}/reversal` },
  ),
};

declare module '../../core/records/record.ts' {
  interface RecordsByFeature {
    cashier: typeof CASHIER_RECORDS;
  }
}

declare module '../../core/records/stored-records.ts' {
  interface StoredRecords {
    /** Whether a guest has a reversal, or an entry of which `isCorrection` holds. */
    hasCorrection(eveningId: string, guest: string): boolean;
    /** The guests who have more than one reversal or correction. */
    correctedTwice(eveningId: string): string[];
    /** The entries that put a round right. */
    roundCorrections(eveningId: string): EveningRecord[];
  }
}

/** `replaced` is the final count that an entry takes the place of. */
const entryFields = {
  ...terms,
  amount: z.int(),
  reason: summaryText.optional(),
  replaced: z.int().optional(),
};

function entryWords(entry: z.output<z.ZodObject<typeof entryFields>>, { name }: Names): string {
  const { amount, replaced } = entry;
  const instead = replaced === undefined ? '' : `, in place of a count of ${figure(replaced)}`;
  const chips = counted(amount, 'chip');
  return {
    'top-up': `${name} was topped up by ${figure(amount)}`,
    'take-back-top-up': `${figure(amount)} of ${name}’s top-ups was taken back`,
    adjust: `${name}’s chips were adjusted by ${signed(signedAmount(entry))}: ${entry.reason}`,
    'put-right': `${name}’s winnings were put right by ${signed(signedAmount(entry))}: ${entry.reason}`,
    'chips-out': `${name} took ${chips} out`,
    'chips-in': `${name} brought ${chips} in`,
    'final-count': `${name}’s final count was ${chips}${instead}`,
    'cash-out': `${name} cashed out, handing in ${chips}${instead}`,
  }[entry.type];
}

const ENTRY_SUMMARIES = { cashier: defineSummary(entryFields, entryWords) };

export const CASHIER_SUMMARIES = {
  ...ENTRY_SUMMARIES,
  reverse: defineSummary(
    { of: summaryText.or(schemaOfKinds(ENTRY_SUMMARIES)) },
    ({ of }, names) => `Reversed: ${wordsAmong(ENTRY_SUMMARIES, of, names)}`,
  ),
  recount: defineSummary(
    { guest, of: z.enum(['final-count', 'top-up']) },
    ({ of }, { name }) =>
      `${name}’s ${of === 'top-up' ? 'top-up had been taken back' : 'final count had been added'} twice, and now counts once`,
  ),
};

declare module '../../core/summary.ts' {
  interface SummariesByFeature {
    cashier: typeof CASHIER_SUMMARIES;
  }
}
