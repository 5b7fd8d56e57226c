import { Refused } from '../../contract/refusal.ts';
import type { Raffle } from '../../contract/requests/prize-plan.ts';
import type { Settings } from '../../contract/requests/settings.ts';
import {
  AWARDS,
  PLANNED,
  plannedPrize,
  type AwardKind,
  type Planned,
  type Prize,
} from '../../contract/views/prizes.ts';
import type { Decider } from '../change.ts';
import { patched } from '../patch.ts';
import type { Prizes } from './prizes.ts';

/** Ten tickets for a guest who breaks even, and one for a guest who has lost the lot. */
const usualRaffle = ({ startingChips }: Settings): Raffle => ({
  chipsPerTicket: Math.ceil(startingChips / 10),
  rounding: 'down',
  free: 1,
  cap: null,
  oneEach: true,
});

export const planPrizes: Decider<'plan-prizes'> = (
  { prizes, settings },
  { plan: { prize, raffle, ...ranking } },
) => {
  if (raffle === null && prizes.draws.some(({ absent }) => !absent)) {
    throw new Refused(
      'wrong-moment',
      'The raffle has winners already, so it cannot be called off.',
    );
  }
  const before = prizes.plan;
  const plan = patched(before, {
    ...ranking,
    ...(prize && { [prize.of]: before[prize.of].with(prize.place - 1, prize.name) }),
    raffle: raffle && patched(before.raffle ?? usualRaffle(settings), raffle),
  });
  return { note: { kind: 'plan', plan }, prizes: { ...prizes, plan } };
};

export const creditDonor: Decider<'credit-donor'> = ({ prizes }, { prize, donor }) => {
  const known = [
    ...prizes.rafflePrizes.map(({ id }) => id),
    ...PLANNED.flatMap((of) => [1, 2, 3].map((place) => plannedPrize(of, place))),
  ];
  if (!known.includes(prize)) throw new Refused('not-found', 'There is no such prize.');
  const others = prizes.donors.filter((each) => each.prize !== prize && known.includes(each.prize));
  return { prizes: { ...prizes, donors: donor ? [...others, { prize, donor }] : others } };
};

export const donorOf = ({ donors }: Prizes, prize: string): string | null =>
  donors.find((each) => each.prize === prize)?.donor ?? null;

export function prizeFor(prizes: Prizes, of: Planned, place: number): Prize | null {
  const name = prizes.plan[of][place - 1];
  return name ? { name, donor: donorOf(prizes, plannedPrize(of, place)) } : null;
}

export const prizeForAward = (prizes: Prizes, kind: AwardKind): Prize | null =>
  prizeFor(prizes, 'awards', AWARDS.indexOf(kind) + 1);
