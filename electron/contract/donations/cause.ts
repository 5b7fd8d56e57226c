// What an evening raises money for, and what a donation buys.
import { z } from 'zod';
import { chips, line, wholeNumber } from '../fields.ts';
import { LONGEST_ADDRESS, LONGEST_REASON, MOST_MONEY } from '../limits.ts';
import { MOST_NAMED_SPONSORS, MOST_PACKAGES } from './limits.ts';

export const currencyCode = z.string().regex(/^[A-Z]{3}$/);
export const currencySchema = z.strictObject({ code: currencyCode, digits: z.int().min(0).max(4) });

/** The amount is in minor units. */
export function amountOfMoney(what: string, least = 1): z.ZodNumber {
  const error = `${what} must be an amount of money${least > 0 ? ', and more than nothing' : ''}.`;
  return z
    .number({ error })
    .int({ error })
    .min(least, { error })
    .max(MOST_MONEY, { error: `${what} is too large.` });
}

export const purchase = {
  amount: amountOfMoney('A donation'),
  chips: chips('The chips', 0),
  tickets: wholeNumber('The tickets', 0, 10_000),
};

export const donationNote = z.literal('').or(line('a note', LONGEST_REASON));

export const sponsorName = line('a sponsor’s name');

const notAPage = { error: 'That is not a web address. Copy it from the giving page.' };

const givingPage = z
  .string()
  .trim()
  .overwrite((text) => (/^[a-z]+:\/\//i.test(text) ? text : `https://${text}`))
  .max(LONGEST_ADDRESS, { error: `Keep the address to ${LONGEST_ADDRESS} characters.` })
  .regex(/^https?:\/\/[^\s@/]+\.[^\s@/]+(\/\S*)?$/i, notAPage)
  .refine((text) => URL.canParse(text), notAPage);

export const causeSchema = z.strictObject({
  on: z.boolean(),
  title: line('the cause’s name'),
  currency: currencySchema,
  goal: amountOfMoney('The goal').nullable(),
  /** This much was raised before the evening, from ticket sales and sponsors. */
  opening: amountOfMoney('The opening amount', 0),
  packages: z
    .array(
      z.strictObject(purchase).refine((bought) => bought.chips + bought.tickets > 0, {
        error: 'A package gives chips, tickets or both.',
      }),
    )
    .max(MOST_PACKAGES, { error: `There is room for ${MOST_PACKAGES} packages.` })
    .readonly(),
  givingPage: givingPage.nullable(),
  /** Sponsors are thanked by name, whether or not a donation of theirs is recorded. */
  sponsors: z
    .array(sponsorName)
    .max(MOST_NAMED_SPONSORS, { error: `There is room for ${MOST_NAMED_SPONSORS} sponsors.` })
    .readonly()
    .default([]),
  countsPledges: z.boolean(),
  /** The running total is shown on the table, the leaderboard and the break. */
  runningTotal: z.boolean(),
});

export const causeChangesSchema = causeSchema
  .omit({ packages: true, sponsors: true })
  .extend({
    currency: currencyCode,
    sponsor: z.strictObject({ name: sponsorName, thanked: z.boolean() }),
    /** A place one past the last adds a package, and `null` changes take one away. */
    package: z.strictObject({
      place: z.int().min(0),
      changes: z.strictObject(purchase).partial().nullable(),
    }),
  })
  .partial();

export type Cause = Readonly<z.output<typeof causeSchema>>;
export type CauseChanges = z.output<typeof causeChangesSchema>;
export type Package = Cause['packages'][number];

/** What a fundraiser's guests can ask the cashier for. */
export type Offer = Pick<Cause, 'title' | 'currency' | 'packages'>;
