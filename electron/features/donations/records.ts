// The records of an evening that raises money.
import { z } from 'zod';
import {
  amountOfMoney,
  causeSchema,
  currencySchema as currency,
  donationNote,
  purchase,
  sponsorName,
} from '../../contract/donations/cause.ts';
import { MOST_DONATIONS } from '../../contract/donations/limits.ts';
import { PAID_BY, WAYS_TO_PAY } from '../../contract/donations/views.ts';
import { HIGHEST_LAPTOP_NUMBER } from '../../contract/limits.ts';
import { afterSchema, defineRecord, HAS_NO_TYPED_TEXT } from '../../core/records/record.ts';

const donation = z.uuid();
const donor = z.uuid().nullable();
/** The name of a donor who is no guest. */
const sponsor = sponsorName.optional();
const way = z.enum(WAYS_TO_PAY);
const laptop = z.int().min(1).max(HIGHEST_LAPTOP_NUMBER);

/** A record with a `donor` is stored among that guest's records. */
const OF_DONOR = {
  subjectOf: (record: { donor: string | null }): string | null => record.donor,
  guestsNamed: (record: { donor: string | null }): (string | null)[] => [record.donor],
};

export const DONATION_RECORDS = {
  /** Only older versions wrote a `cause`, which held the whole set-up at once. */
  cause: defineRecord(
    { cause: causeSchema, after: afterSchema },
    { withoutNames: ({ cause }, erase) => ({ cause: erase('cause', { ...cause, sponsors: [] }) }) },
  ),
  donation: defineRecord(
    { donor, sponsor, ...purchase, currency, way },
    {
      ...OF_DONOR,
      withoutNames: (record, erase) => ({ sponsor: erase('sponsor', record.sponsor) }),
      idOf: (_, command) => command,
    },
  ),
  /** All or part of a pledge. A `late` one went to the treasurer, and is in no cash box. */
  instalment: defineRecord(
    { donation, way: z.enum(PAID_BY), amount: purchase.amount, late: z.boolean() },
    { ...HAS_NO_TYPED_TEXT, idOf: (_, command) => command },
  ),
  'instalment-reversal': defineRecord(
    { donation, instalment: z.string().max(400) },
    { ...HAS_NO_TYPED_TEXT, idOf: ({ instalment }) => `${instalment}/reversal` },
  ),
  /** Only older versions wrote a `payment`: a whole pledge was paid or, with `null`, was not after all. */
  payment: defineRecord(
    { donation, way: z.enum(['cash', 'card']).nullable(), after: afterSchema },
    HAS_NO_TYPED_TEXT,
  ),
  /** The cashier's note on a donation. Only older versions wrote `named`, for consent. */
  'donation-details': defineRecord(
    { donation, named: z.boolean().optional(), note: donationNote, after: afterSchema },
    { withoutNames: ({ note }, erase) => ({ note: erase('note', note) }) },
  ),
  /** Whoever made this donation may be thanked by name. Its `after` are the withdrawals that it overrules. */
  consent: defineRecord({ donation, after: afterSchema }, HAS_NO_TYPED_TEXT),
  /** Whoever made these donations may not be thanked by name. */
  'consent-withdrawal': defineRecord(
    { donations: z.array(donation).max(MOST_DONATIONS).readonly() },
    HAS_NO_TYPED_TEXT,
  ),
  'donation-way': defineRecord({ donation, way, after: afterSchema }, HAS_NO_TYPED_TEXT),
  /** `kept` are the chips that the `former` donor had spent, and so did not give back. */
  'donation-donor': defineRecord(
    { donation, donor, sponsor, former: donor, kept: purchase.chips, after: afterSchema },
    {
      ...OF_DONOR,
      withoutNames: (record, erase) => ({ sponsor: erase('sponsor', record.sponsor) }),
      guestsNamed: (record) => [record.donor, record.former],
    },
  ),
  /** `chips` counts the chips that went back. */
  'donation-reversal': defineRecord(
    { donation, donor, chips: purchase.chips },
    {
      ...HAS_NO_TYPED_TEXT,
      ...OF_DONOR,
      // Two hosts may choose differently, and one id must never stand for two things.
      idOf: (fact) => `${fact.donation}/reversal/${fact.chips}`,
    },
  ),
  'cash-count': defineRecord(
    {
      laptop,
      /** The id of a staff device, whose number may yet change. */
      staff: z.uuid().optional(),
      amount: amountOfMoney('The count', 0),
      currency,
      after: afterSchema,
    },
    HAS_NO_TYPED_TEXT,
  ),
};

declare module '../../core/records/record.ts' {
  interface RecordsByFeature {
    donations: typeof DONATION_RECORDS;
  }
}
