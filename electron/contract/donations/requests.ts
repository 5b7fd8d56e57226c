import { z } from 'zod';
import { closedEvening, csvSeparator, question, request, rowLimit } from '../fields.ts';
import type { Newest } from '../history/views.ts';
import { prizePlanSchema } from '../prizes/plan.ts';
import {
  amountOfMoney,
  causeChangesSchema,
  causeSchema,
  currencyCode,
  donationNote,
  purchase,
  sponsorName,
} from './cause.ts';
import {
  PAID_BY,
  WAYS_TO_PAY,
  type CashBox,
  type DonationRow,
  type FundraisingView,
  type ReversalDoubts,
} from './views.ts';

const guest = z.uuid();
const donation = z.uuid();

/** The host must choose about chips that have been spent, and about prizes that tickets may have won. */
const takingBack = {
  chips: z.enum(['take-the-rest', 'keep']).optional(),
  prizes: z.enum(['draw-again', 'keep']).optional(),
};

export const DONATION_COMMANDS = [
  request('raise-money', {
    title: causeSchema.shape.title,
    currency: currencyCode,
    rankBy: prizePlanSchema.shape.rankBy,
  }),
  request('change-cause', { cause: causeChangesSchema }),
  /** With no guest and no sponsor, a donation is from nobody in particular. A `named` donor agrees to be thanked. */
  request('donate', {
    guest: guest.nullable(),
    sponsor: sponsorName.optional(),
    ...purchase,
    currency: currencyCode,
    way: z.enum(WAYS_TO_PAY),
    named: z.boolean().optional(),
    note: donationNote.optional(),
    /** The guest's request that this donation settles. */
    request: z.uuid().optional(),
  }),
  /** With no amount, all that is owed is paid. */
  request('pay-pledge', {
    evening: closedEvening,
    donation,
    way: z.enum(PAID_BY),
    amount: amountOfMoney('A payment').optional(),
  }),
  request('take-back-payment', { evening: closedEvening, donation, payment: z.string().max(400) }),
  /** `named` is the donor's wish, and holds for all of their donations. */
  request('describe-donation', {
    evening: closedEvening,
    donation,
    details: z.strictObject({ named: z.boolean(), note: donationNote }).partial(),
  }),
  request('correct-way', { donation, way: z.enum(WAYS_TO_PAY) }),
  request('correct-donor', {
    donation,
    guest: guest.nullable(),
    sponsor: sponsorName.optional(),
    ...takingBack,
  }),
  request('reverse-donation', { donation, ...takingBack }),
  request('count-cash', { laptop: z.int(), amount: amountOfMoney('The count', 0) }),
] as const;

export const DONATION_TASKS = [
  request('export-donations', { evening: z.uuid(), separator: csvSeparator }),
] as const;

export const DONATION_QUESTIONS = [
  /** Lists donations, newest first: all, only the pledges that are `owed`, or only one `donation`. */
  question('donations', {
    evening: z.uuid().optional(),
    owed: z.boolean().optional(),
    donation: z.uuid().optional(),
    limit: rowLimit,
  }),
  question('reversal-doubts', { donation: z.uuid() }),
  question('cashing-up', {}),
  /** The evening may be open or past. */
  question('fundraising', { evening: z.uuid() }),
] as const;

export interface DonationAnswers {
  donations: Newest<DonationRow>;
  'reversal-doubts': ReversalDoubts;
  'cashing-up': readonly CashBox[];
  fundraising: FundraisingView | null;
}
