// A donation that was entered wrongly. Nothing is edited: each correction is one more record.
import type { ReversalDoubts } from '../../contract/donations/views.ts';
import { Refused } from '../../contract/refusal.ts';
import type { CommandOf } from '../../contract/requests.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import type { Draw } from '../prizes/index.ts';
import { requireDonor, termsOf } from './commands.ts';
import { donorKey } from './consent.ts';
import type { Donation } from './donation.ts';
import { correctionsSeen, requireDonation, requireStanding } from './donations.ts';

/** A guest's tickets are all alike in the drum, so any of them may be the one that won. */
const winsOf = ({ guests, prizes }: Evening, { donor, tickets }: Donation): Draw[] =>
  donor && tickets > 0
    ? prizes.draws.filter(({ guest, absent }) => !absent && guests.get(guest) === guests.get(donor))
    : [];

export function reversalDoubts(evening: Evening, about: { donation: string }): ReversalDoubts {
  const donation = requireDonation(evening.donations, about.donation);
  const held = donation.donor ? Math.max(0, evening.guests.get(donation.donor).balances.purse) : 0;
  const won = new Set(winsOf(evening, donation).map(({ prize }) => prize));
  return {
    chipsLeft: held < donation.chips ? held : null,
    prizes: evening.prizes.rafflePrizes.flatMap(({ id, name }) => (won.has(id) ? name : [])),
  };
}

interface TakenBack {
  readonly chipsBack: number;
  /** How many prizes go back into the raffle. */
  readonly redrawn: number;
  readonly change: Pick<Change, 'prizes'>;
}

/** What a donor gives back, as the host has chosen. */
function takenBack(
  evening: Evening,
  donation: Donation,
  choices: Pick<CommandOf<'reverse-donation'>, 'chips' | 'prizes'>,
): TakenBack {
  const { chipsLeft, prizes: won } = reversalDoubts(evening, { donation: donation.id });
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
  const donation = requireStanding(evening.donations, command.donation);
  const { change, chipsBack, redrawn } = takenBack(evening, donation, command);
  return {
    summary: { kind: 'reverse-donation', ...termsOf(donation), chipsBack, redrawn },
    facts: [
      { kind: 'donation-reversal', donation: donation.id, donor: donation.donor, chips: chipsBack },
    ],
    ...change,
  };
};

/** The chips and the tickets stay where they are. */
export const correctWay: Decider<'correct-way'> = ({ donations }, { donation: id, way }) => {
  const donation = requireStanding(donations, id);
  if (way === donation.way) throw new Refused('stale', 'That is how it is recorded already.');
  if (way !== 'pledge' && donation.payments.some(({ takenBackAt }) => takenBackAt === null))
    throw new Refused(
      'wrong-moment',
      'Some of that pledge has been paid. Take its payments back first.',
    );
  return {
    summary: { kind: 'correct-way', ...termsOf(donation), to: way },
    facts: [
      { kind: 'donation-way', donation: id, way, after: correctionsSeen(donation, 'donation-way') },
    ],
  };
};

/** The money stays where it is. The right donor gets all that it bought, whatever the wrong one has spent. */
export const correctDonor: Decider<'correct-donor'> = (evening, command) => {
  const donation = requireStanding(evening.donations, command.donation);
  const { sponsor } = command;
  const right = {
    donor: requireDonor(evening, command, donation)?.id ?? null,
    ...(sponsor && { sponsor }),
  };
  const isSame = right.donor
    ? donorKey(evening, donation) === right.donor
    : !donation.donor && right.sponsor === donation.sponsor;
  if (isSame) throw new Refused('stale', 'That is whose it is already.');
  const { change, chipsBack, redrawn } = takenBack(evening, donation, command);
  const kept = donation.chips - chipsBack;
  return {
    summary: { kind: 'correct-donor', ...termsOf(donation), right, chipsBack, redrawn },
    facts: [
      {
        kind: 'donation-donor',
        donation: donation.id,
        ...right,
        former: donation.donor,
        kept,
        after: correctionsSeen(donation, 'donation-donor'),
      },
    ],
    ...change,
  };
};
