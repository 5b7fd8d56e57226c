import { boughtWords, paidWords, WAY_NAMES } from '../../contract/donations/views.ts';
import { counted, figure } from '../../contract/figures.ts';
import { money } from '../../contract/money.ts';
import type { SummaryOf } from './summary.ts';

/** `name` is the donor's. */
export function donationWords(given: Omit<SummaryOf<'donation'>, 'kind'>, name: string): string {
  const [amount, bought] = [money(given.amount, given.currency), boughtWords(given)];
  const gave =
    given.way === 'pledge' ? `pledged ${amount}` : `gave ${amount} ${paidWords(given.way)}`;
  return `${name} ${gave}${bought && `, for ${bought}`}`;
}

export function paymentWords(pledge: SummaryOf<'pay-pledge'>, name: string): string {
  const { amount, paid = amount, paidBy, currency } = pledge;
  const part = paid < amount ? `${money(paid, currency)} of ` : '';
  const what = `${part}${name}’s pledge of ${money(amount, currency)}`;
  return paidBy ? `${what} was paid ${paidWords(paidBy)}` : `${what} is owed again`;
}

export const wayCorrectionWords = (given: SummaryOf<'correct-way'>, name: string): string =>
  `${name}’s ${money(given.amount, given.currency)} was corrected from ${WAY_NAMES[given.way].toLowerCase()} to ${WAY_NAMES[given.to].toLowerCase()}`;

const withWhatWentBack = (
  words: string,
  { chips, chipsBack, redrawn }: SummaryOf<'reverse-donation' | 'correct-donor'>,
): string =>
  [
    words,
    chipsBack < chips && `${figure(chips - chipsBack)} of the chips did not go back`,
    redrawn > 0 && `${counted(redrawn, 'prize')} went back into the raffle`,
  ]
    .filter(Boolean)
    .join('. ');

export const reversalWords = (reversal: SummaryOf<'reverse-donation'>, name: string): string =>
  withWhatWentBack(`Reversed: ${donationWords(reversal, name)}`, reversal);

export const donorCorrectionWords = (
  given: SummaryOf<'correct-donor'>,
  wrong: string,
  right: string,
): string =>
  withWhatWentBack(
    `A donation of ${money(given.amount, given.currency)} was corrected from ${wrong} to ${right}`,
    given,
  );
