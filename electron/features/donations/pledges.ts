// Paying a pledge, in whole or in part, on the night or after the close.
import { money } from '../../contract/money.ts';
import { Refused } from '../../contract/refusal.ts';
import { requireMain } from '../../core/evening.ts';
import type { Decider, Handler } from '../../core/feature.ts';
import { donationTerms } from './commands.ts';
import { cashCountedAt, requireUnreversed } from './donations.ts';

export const payPledge: Decider<'pay-pledge'> = (evening, command) => {
  const { donations, open, ownLaptop } = evening;
  // Any other laptop's copy is no longer merged, so the payment would never reach the treasurer.
  if (!open) requireMain(evening, 'After the close, payments are recorded');
  const pledge = requireUnreversed(donations, command.donation);
  const { way, amount = pledge.owed } = command;
  if (pledge.way !== 'pledge') throw new Refused('wrong-moment', 'That donation is no pledge.');
  if (pledge.owed <= 0) throw new Refused('wrong-moment', 'That pledge has been paid already.');
  if (amount > pledge.owed)
    throw new Refused(
      'over-the-limit',
      `Only ${money(pledge.owed, pledge.currency)} of that pledge is owed.`,
    );
  const late = !open || cashCountedAt(donations, ownLaptop.number, pledge.currency) !== null;
  return {
    summary: { kind: 'pay-pledge', ...donationTerms(pledge), paidBy: way, paid: amount },
    facts: [{ kind: 'instalment', donation: pledge.id, way, amount, late }],
  };
};

export const takeBackPayment: Handler<{ donation: string; payment: string }> = (
  evening,
  command,
) => {
  if (!evening.open) requireMain(evening, 'After the close, payments are recorded');
  const pledge = requireUnreversed(evening.donations, command.donation);
  const payment = pledge.payments.find(({ id }) => id === command.payment);
  if (payment?.takenBackAt !== null)
    throw new Refused('stale', 'That payment has been taken back already.');
  if (!evening.open && payment.way === 'cash' && payment.laptop !== null)
    throw new Refused(
      'wrong-moment',
      'That cash is in one of the night’s cash boxes. Reopen the evening to change it.',
    );
  return {
    summary: { kind: 'pay-pledge', ...donationTerms(pledge), paidBy: null, paid: payment.amount },
    facts: [{ kind: 'instalment-reversal', donation: pledge.id, instalment: payment.id }],
  };
};
