// The records of an evening that raises money. `transfer/records/record.ts` makes them records.
import { z } from 'zod';
import {
  amountOfMoney,
  causeSchema,
  currencySchema as currency,
  donationNote,
  purchase,
  sponsorName,
} from '../../contract/donations/cause.ts';
import { PAID_BY, WAYS_TO_PAY } from '../../contract/donations/views.ts';
import { HIGHEST_LAPTOP_NUMBER, MOST_DONATIONS } from '../../contract/limits.ts';

const donation = z.uuid();
const donor = z.uuid().nullable();
/** The name of a donor who is no guest. */
const sponsor = sponsorName.optional();
const way = z.enum(WAYS_TO_PAY);

export const DONATION_FIELDS = {
  /** Only older versions wrote this: the whole set-up at once. */
  cause: { cause: causeSchema },
  donation: { donor, sponsor, ...purchase, currency, way },
  /** All or part of a pledge. A `late` one went to the treasurer, and is in no cash box. */
  instalment: { donation, way: z.enum(PAID_BY), amount: purchase.amount, late: z.boolean() },
  'instalment-reversal': { donation, instalment: z.string().max(400) },
  /** Only older versions wrote this: a whole pledge was paid or, with `null`, was not after all. */
  payment: { donation, way: z.enum(['cash', 'card']).nullable() },
  /** Whatever the cashier noted. Only older versions wrote `named`, for consent. */
  'donation-details': { donation, named: z.boolean().optional(), note: donationNote },
  /** Whoever made this donation may be thanked by name. Its `after` are the withdrawals that it overrules. */
  consent: { donation },
  /** Whoever made these donations may not. */
  'consent-withdrawal': { donations: z.array(donation).max(MOST_DONATIONS).readonly() },
  'donation-way': { donation, way },
  /** `kept` are the chips that the `former` donor had spent, and so did not give back. */
  'donation-donor': { donation, donor, sponsor, former: donor, kept: purchase.chips },
  /** `chips` are those that went back. */
  'donation-reversal': { donation, donor, chips: purchase.chips },
  'cash-count': {
    laptop: z.int().min(1).max(HIGHEST_LAPTOP_NUMBER),
    amount: amountOfMoney('The count', 0),
    currency,
  },
};

export type DonationKind = keyof typeof DONATION_FIELDS;

export const DONATION_KINDS = Object.keys(DONATION_FIELDS) as DonationKind[];
