import { z } from 'zod';
import { currencySchema } from '../../contract/donations/cause.ts';
import {
  boughtWords,
  PAID_BY,
  paidWords,
  WAY_NAMES,
  WAYS_TO_PAY,
} from '../../contract/donations/views.ts';
import { counted, figure } from '../../contract/figures.ts';
import { money } from '../../contract/money.ts';
import { defineSummary, summaryText, type Names } from '../../core/summary.ts';

const count = z.int();
const donor = z.object({ donor: z.uuid().nullable(), sponsor: summaryText.optional() });
const given = donor.extend({
  amount: count,
  currency: currencySchema,
  way: z.enum(WAYS_TO_PAY),
  chips: count,
  tickets: count,
});
const takenBack = given.extend({ chipsBack: count, redrawn: count });

const donorName = (giver: z.output<typeof donor>, { distinctName }: Names): string =>
  giver.donor ? distinctName(giver.donor) : (giver.sponsor ?? 'Somebody');

function donationWords(donation: z.output<typeof given>, names: Names): string {
  const [amount, bought] = [money(donation.amount, donation.currency), boughtWords(donation)];
  const gave =
    donation.way === 'pledge' ? `pledged ${amount}` : `gave ${amount} ${paidWords(donation.way)}`;
  return `${donorName(donation, names)} ${gave}${bought && `, for ${bought}`}`;
}

function withWhatWentBack(words: string, back: z.output<typeof takenBack>): string {
  const kept = back.chips - back.chipsBack;
  const chips = kept > 0 ? `. ${figure(kept)} of the chips did not go back` : '';
  const prizes =
    back.redrawn > 0 ? `. ${counted(back.redrawn, 'prize')} went back into the raffle` : '';
  return words + chips + prizes;
}

export const DONATION_SUMMARIES = {
  donation: defineSummary(given.shape, donationWords),
  /** With no `paidBy` the payment was taken back. An older version's has no `paid`, and was of the whole. */
  'pay-pledge': defineSummary(
    { ...given.shape, paidBy: z.enum(PAID_BY).nullable(), paid: count.optional() },
    (pledge, names) => {
      const { amount, paid = amount, paidBy, currency } = pledge;
      const part = paid < amount ? `${money(paid, currency)} of ` : '';
      const what = `${part}${donorName(pledge, names)}’s pledge of ${money(amount, currency)}`;
      return paidBy ? `${what} was paid ${paidWords(paidBy)}` : `${what} is owed again`;
    },
  ),
  'correct-way': defineSummary(
    { ...given.shape, to: z.enum(WAYS_TO_PAY) },
    (wrong, names) =>
      `${donorName(wrong, names)}’s ${money(wrong.amount, wrong.currency)} was corrected from ${WAY_NAMES[wrong.way].toLowerCase()} to ${WAY_NAMES[wrong.to].toLowerCase()}`,
  ),
  'correct-donor': defineSummary({ ...takenBack.shape, right: donor }, (wrong, names) =>
    withWhatWentBack(
      `A donation of ${money(wrong.amount, wrong.currency)} was corrected from ${donorName(wrong, names)} to ${donorName(wrong.right, names)}`,
      wrong,
    ),
  ),
  'reverse-donation': defineSummary(takenBack.shape, (reversal, names) =>
    withWhatWentBack(`Reversed: ${donationWords(reversal, names)}`, reversal),
  ),
  'opening-amount': defineSummary(
    { amount: count, currency: currencySchema },
    ({ amount, currency }) => `The opening amount was set to ${money(amount, currency)}`,
  ),
  'count-cash': defineSummary(
    { laptop: count, amount: count, currency: currencySchema },
    ({ laptop, amount, currency }) =>
      `Laptop ${laptop}’s cash was counted: ${money(amount, currency)}`,
  ),
};

declare module '../../core/summary.ts' {
  interface SummariesByFeature {
    donations: typeof DONATION_SUMMARIES;
  }
}
