// A donation that was entered wrongly. Nothing is edited: each correction is one more record.
import type { ReversalDoubts } from '../../contract/donations/views.ts';
import { Refused } from '../../contract/refusal.ts';
import type { CommandOf } from '../../contract/requests.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import type { Draw } from '../prizes/index.ts';
import { donationTerms, requireDonor } from './commands.ts';
import { donorKey } from './consent.ts';
import { standingPayments, type Donation } from './donation.ts';
import { correctionsSeen, requireUnreversed } from './donations.ts';

/** A guest's tickets are all alike in the drum, so any of them may be the one that won. */
const winsOf = ({ guests, prizes }: Evening, { donor, tickets }: Donation): Draw[] =>
  donor && tickets > 0
    ? prizes.draws.filter(({ guest, absent }) => !absent && guests.get(guest) === guests.get(donor))
    : [];

export function reversalDoubts(evening: Evening, donation: Donation): ReversalDoubts {
  const held = donation.donor ? Math.max(0, evening.guests.get(donation.donor).balances.purse) : 0;
  const won = new Set(winsOf(evening, donation).map(({ prize }) => prize));
  return {
    chipsLeft: held < donation.chips ? held : null,
    prizes: evening.prizes.rafflePrizes.flatMap(({ id, name }) => (won.has(id) ? name : [])),
  };
}

/** What a donor gives back, as the host has chosen. `redrawn` counts the prizes that go back into the raffle. */
function takeBackPurchases(
  evening: Evening,
  donation: Donation,
  choices: Pick<CommandOf<'reverse-donation'>, 'chips' | 'prizes'>,
): { chipsBack: number; redrawn: number; change: Change } {
  const { chipsLeft, prizes: won } = reversalDoubts(evening, donation);
  if (chipsLeft !== null && !choices.chips)
    throw new Refused('wrong-moment', 'Some of those chips have been spent. Choose what to do.');
  if (won.length > 0 && !choices.prizes)
    throw new Refused('wrong-moment', 'One of those tickets may have won. Choose what to do.');
  const { prizes } = evening;
  const redrawn = choices.prizes === 'draw-again' ? winsOf(evening, donation) : [];
  const draws = prizes.draws.filter((draw) => !redrawn.includes(draw));
  return {
    chipsBack: choices.chips === 'keep' ? 0 : (chipsLeft ?? donation.chips),
    redrawn: redrawn.length,
    change: redrawn.length > 0 ? { prizes: { ...prizes, draws } } : {},
  };
}

export const reverseDonation: Decider<'reverse-donation'> = (evening, command) => {
  const donation = requireUnreversed(evening.donations, command.donation);
  const { change, chipsBack, redrawn } = takeBackPurchases(evening, donation, command);
  return {
    summary: { kind: 'reverse-donation', ...donationTerms(donation), chipsBack, redrawn },
    facts: [
      { kind: 'donation-reversal', donation: donation.id, donor: donation.donor, chips: chipsBack },
    ],
    ...change,
  };
};

/** Changes only how a donation was paid: its chips and tickets stay where they are. */
export const correctWay: Decider<'correct-way'> = ({ donations }, { donation: id, way }) => {
  const donation = requireUnreversed(donations, id);
  if (way === donation.way) throw new Refused('stale', 'That is how it is recorded already.');
  if (way !== 'pledge' && standingPayments(donation).length > 0)
    throw new Refused(
      'wrong-moment',
      'Some of that pledge has been paid. Take its payments back first.',
    );
  const after = correctionsSeen(donation, 'donation-way');
  return {
    summary: { kind: 'correct-way', ...donationTerms(donation), to: way },
    facts: [{ kind: 'donation-way', donation: id, way, after }],
  };
};

/** The money stays where it is. The right donor gets all that it bought, whatever the wrong one has spent. */
export const correctDonor: Decider<'correct-donor'> = (evening, command) => {
  const donation = requireUnreversed(evening.donations, command.donation);
  const { sponsor } = command;
  const donor = requireDonor(evening, command, donation)?.id ?? null;
  const right = { donor, ...(sponsor && { sponsor }) };
  const isSame = donor
    ? donorKey(evening, donation) === donor
    : !donation.donor && right.sponsor === donation.sponsor;
  if (isSame) throw new Refused('stale', 'That is whose it is already.');
  const { change, chipsBack, redrawn } = takeBackPurchases(evening, donation, command);
  const { id, donor: former } = donation;
  const kept = donation.chips - chipsBack;
  const after = correctionsSeen(donation, 'donation-donor');
  return {
    summary: { kind: 'correct-donor', ...donationTerms(donation), right, chipsBack, redrawn },
    facts: [{ kind: 'donation-donor', donation: id, ...right, former, kept, after }],
    ...change,
  };
};
