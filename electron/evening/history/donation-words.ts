import { counted, figure } from '../../contract/figures.ts';
import { money } from '../../contract/money.ts';
import { boughtWords } from '../../contract/views/donations.ts';
import type { SummaryOf } from './summary.ts';

const PAID = { cash: 'in cash', card: 'by card' };

/** `name` is the donor's. */
export function donationWords(given: Omit<SummaryOf<'donation'>, 'kind'>, name: string): string {
  const [amount, bought] = [money(given.amount, given.currency), boughtWords(given)];
  const gave = given.way === 'pledge' ? `pledged ${amount}` : `gave ${amount} ${PAID[given.way]}`;
  return `${name} ${gave}${bought && `, for ${bought}`}`;
}

export function paymentWords(pledge: SummaryOf<'pay-pledge'>, name: string): string {
  const what = `${name}’s pledge of ${money(pledge.amount, pledge.currency)}`;
  return pledge.paidBy ? `${what} was paid ${PAID[pledge.paidBy]}` : `${what} is owed again`;
}

export function reversalWords(reversal: SummaryOf<'reverse-donation'>, name: string): string {
  const { chips, chipsBack, redrawn } = reversal;
  return [
    `Reversed: ${donationWords(reversal, name)}`,
    chipsBack < chips && `${figure(chips - chipsBack)} of the chips did not go back`,
    redrawn > 0 && `${counted(redrawn, 'prize')} went back into the raffle`,
  ]
    .filter(Boolean)
    .join('. ');
}
