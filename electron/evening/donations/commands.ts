// Recording what the host says was received. The app moves no money, and a mistake is reversed.
import { figure } from '../../contract/figures.ts';
import { MOST_DONATIONS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { ReversalDoubts } from '../../contract/views/donations.ts';
import type { Decider } from '../change.ts';
import { requireRoom } from '../chips/cashier.ts';
import type { Evening } from '../evening.ts';
import type { SummaryOf } from '../history/summary.ts';
import { outOfTheGame, refuseIf } from '../objections.ts';
import { patched } from '../patch.ts';
import { pick } from '../pick.ts';
import type { Draw } from '../prizes/prizes.ts';
import { requireCause } from './cause.ts';
import type { Donation } from './donations.ts';

function donationOf({ donations }: Evening, id: string): Donation {
  const donation = donations.all.find((each) => each.id === id);
  if (!donation) throw new Refused('not-found', 'That donation is not one of this evening’s.');
  return donation;
}

function standingDonation(evening: Evening, id: string): Donation {
  const donation = donationOf(evening, id);
  if (donation.reversal) throw new Refused('wrong-moment', 'That donation has been reversed.');
  return donation;
}

type Terms = Omit<SummaryOf<'donation'>, 'kind'>;

const termsOf = (given: Terms): Terms =>
  pick(given, 'donor', 'amount', 'currency', 'way', 'chips', 'tickets');

export const donate: Decider<'donate'> = (evening, command) => {
  const { currency } = requireCause(evening);
  const { id, chips, tickets, note = '' } = command;
  if (command.currency !== currency.code)
    throw new Refused('stale', `The currency has been changed to ${currency.code}.`);
  if (evening.donations.all.length >= MOST_DONATIONS)
    throw new Refused('over-the-limit', `An evening takes ${figure(MOST_DONATIONS)} donations.`);
  const holder = command.guest === null ? null : evening.guests.get(command.guest);
  if (!holder && chips + tickets > 0)
    throw new Refused('malformed', 'Chips and tickets need a guest to go to.');
  if (holder?.removed) throw new Refused('not-found', 'That guest is not on this evening’s list.');
  if (holder && chips > 0) {
    refuseIf(outOfTheGame(holder));
    requireRoom(holder, chips);
  }
  const terms = termsOf({ ...command, donor: holder?.id ?? null, currency });
  const named = Boolean(holder && command.named);
  return {
    note: { kind: 'donation', ...terms },
    facts: [
      { kind: 'donation', ...terms },
      ...(named || note ? [{ kind: 'donation-details', donation: id, named, note } as const] : []),
    ],
  };
};

export const payPledge: Decider<'pay-pledge'> = (evening, { donation, way }) => {
  const pledge = standingDonation(evening, donation);
  if (pledge.way !== 'pledge') throw new Refused('wrong-moment', 'That donation is no pledge.');
  if (Boolean(way) === Boolean(pledge.received))
    throw new Refused('wrong-moment', `That pledge is marked as ${way ? 'paid' : 'owed'} already.`);
  return {
    note: { kind: 'pay-pledge', ...termsOf(pledge), paidBy: way },
    facts: [{ kind: 'payment', donation, way }],
  };
};

export const describeDonation: Decider<'describe-donation'> = (evening, { donation, details }) => {
  const { named, note } = donationOf(evening, donation);
  return { facts: [{ kind: 'donation-details', donation, ...patched({ named, note }, details) }] };
};

/** A guest's tickets are all alike in the drum, so any of them may be the one that won. */
const winsOf = ({ guests, prizes }: Evening, { donor, tickets }: Donation): Draw[] =>
  donor && tickets > 0
    ? prizes.draws.filter(({ guest, absent }) => !absent && guests.get(guest) === guests.get(donor))
    : [];

export function reversalDoubts(evening: Evening, about: { donation: string }): ReversalDoubts {
  const donation = donationOf(evening, about.donation);
  const held = donation.donor ? Math.max(0, evening.guests.get(donation.donor).balances.purse) : 0;
  const won = new Set(winsOf(evening, donation).map(({ prize }) => prize));
  return {
    chipsLeft: held < donation.chips ? held : null,
    prizes: evening.prizes.rafflePrizes.flatMap(({ id, name }) => (won.has(id) ? name : [])),
  };
}

export const reverseDonation: Decider<'reverse-donation'> = (evening, command) => {
  const donation = standingDonation(evening, command.donation);
  const { chipsLeft, prizes: won } = reversalDoubts(evening, command);
  if (chipsLeft !== null && !command.chips)
    throw new Refused('wrong-moment', 'Some of those chips have been spent. Choose what to do.');
  if (won.length > 0 && !command.prizes)
    throw new Refused('wrong-moment', 'One of those tickets may have won. Choose what to do.');
  const chips = command.chips === 'keep' ? 0 : (chipsLeft ?? donation.chips);
  const redrawn = command.prizes === 'draw-again' ? winsOf(evening, donation) : [];
  const { prizes } = evening;
  return {
    note: {
      kind: 'reverse-donation',
      ...termsOf(donation),
      chipsBack: chips,
      redrawn: redrawn.length,
    },
    facts: [{ kind: 'donation-reversal', donation: donation.id, donor: donation.donor, chips }],
    ...(redrawn.length > 0 && {
      prizes: { ...prizes, draws: prizes.draws.filter((draw) => !redrawn.includes(draw)) },
    }),
  };
};

export const countCash: Decider<'count-cash'> = (evening, { laptop, amount }, { history }) => {
  const count = { laptop, amount, currency: requireCause(evening).currency };
  if (!history.tables(evening.id).some(({ number }) => number === laptop))
    throw new Refused('not-found', 'That laptop is not one of this evening’s.');
  return { note: { kind: 'count-cash', ...count }, facts: [{ kind: 'cash-count', ...count }] };
};
