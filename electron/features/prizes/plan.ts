import type { Raffle } from '../../contract/prizes/plan.ts';
import {
  AWARDS,
  PLANNED,
  plannedPrize,
  type AwardKind,
  type Planned,
  type Prize,
} from '../../contract/prizes/views.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import { patch } from '../../core/patch.ts';
import { BOUGHT_TICKETS_ONLY, type Prizes } from './prizes.ts';
import { ticketsBought } from './raffle.ts';

/**
 * The usual raffle gives ten tickets for breaking even, and one that is free. Those would swamp
 * tickets that are sold.
 */
const usualRaffle = ({ settings, ticketSales }: Evening): Raffle =>
  ticketSales.areOnOffer
    ? BOUGHT_TICKETS_ONLY
    : { ...BOUGHT_TICKETS_ONLY, chipsPerTicket: Math.ceil(settings.startingChips / 10), free: 1 };

export const planPrizes: Decider<'plan-prizes'> = (evening, command) => {
  const { prize, raffle, ...ranking } = command.plan;
  const { prizes } = evening;
  if (raffle === null && ticketsBought(evening).size > 0)
    throw new Refused(
      'wrong-moment',
      'Tickets have been sold, so the raffle cannot be called off.',
    );
  if (raffle === null && prizes.draws.some(({ absent }) => !absent)) {
    throw new Refused(
      'wrong-moment',
      'The raffle has winners already, so it cannot be called off.',
    );
  }
  const before = prizes.plan;
  const plan = patch(before, {
    ...ranking,
    ...(prize && { [prize.of]: before[prize.of].toSpliced(prize.place - 1, 1, prize.name) }),
    raffle: raffle && patch(before.raffle ?? usualRaffle(evening), raffle),
  });
  return { summary: { kind: 'plan', plan }, prizes: { ...prizes, plan } };
};

export const creditDonor: Decider<'credit-donor'> = ({ prizes }, { prize, donor }) => {
  const known = [
    ...prizes.rafflePrizes.map(({ id }) => id),
    ...PLANNED.flatMap((of) => [1, 2, 3].map((place) => plannedPrize(of, place))),
    plannedPrize('awards', AWARDS.length),
  ];
  if (!known.includes(prize)) throw new Refused('not-found', 'There is no such prize.');
  const others = prizes.donors.filter(
    (credit) => credit.prize !== prize && known.includes(credit.prize),
  );
  return { prizes: { ...prizes, donors: donor ? [...others, { prize, donor }] : others } };
};

export const donorOfPrize = ({ donors }: Prizes, prize: string): string | null =>
  donors.find((credit) => credit.prize === prize)?.donor ?? null;

export function prizeFor(prizes: Prizes, of: Planned, place: number): Prize | null {
  const name = prizes.plan[of][place - 1];
  return name ? { name, donor: donorOfPrize(prizes, plannedPrize(of, place)) } : null;
}

export const prizeForAward = (prizes: Prizes, kind: AwardKind): Prize | null =>
  prizeFor(prizes, 'awards', AWARDS.indexOf(kind) + 1);
