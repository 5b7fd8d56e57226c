// The records of an evening that raises money. `transfer/records/record.ts` makes them records.
import { z } from 'zod';
import { HIGHEST_LAPTOP_NUMBER } from '../../contract/limits.ts';
import {
  amountOfMoney,
  causeSchema,
  currencySchema as currency,
  donationNote,
  purchase,
} from '../../contract/requests/cause.ts';
import { WAYS_TO_PAY } from '../../contract/views/donations.ts';

const donation = z.uuid();
const donor = z.uuid().nullable();

export const DONATION_FIELDS = {
  /** The whole set-up, so that its amounts are never of two currencies. */
  cause: { cause: causeSchema },
  donation: { donor, ...purchase, currency, way: z.enum(WAYS_TO_PAY) },
  /** A pledge was paid or, with `null`, was not after all. */
  payment: { donation, way: z.enum(['cash', 'card']).nullable() },
  /** Whether the donor may be thanked by name, and whatever the cashier noted. */
  'donation-details': { donation, named: z.boolean(), note: donationNote },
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
