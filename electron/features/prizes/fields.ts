// The plan and the prizes given, as the fields that edits name.
import { z } from 'zod';
import { line } from '../../contract/fields.ts';
import { prizePlanSchema, type PrizePlan } from '../../contract/prizes/plan.ts';
import { PLANNED, plannedPrize, type Planned } from '../../contract/prizes/views.ts';
import type { Evening } from '../../core/evening.ts';
import type { SetUp } from '../../core/feature.ts';
import { pick } from '../../core/pick.ts';
import { everyEdit } from '../../core/records/edits.ts';
import {
  defineField,
  defineFields,
  defineList,
  type FieldValues,
} from '../../core/records/fields.ts';
import { byId } from '../../core/records/record.ts';
import {
  BOUGHT_TICKETS_ONLY,
  prizesSchema,
  winnersOn,
  type Podium,
  type Prizes,
  type RafflePrize,
} from './prizes.ts';
import { ticketsBought } from './raffle.ts';

const moreRevealed = (a: Podium | null, b: Podium | null): number =>
  (b?.revealed ?? 0) - (a?.revealed ?? 0);

const [prizes, plan] = [prizesSchema.shape, prizePlanSchema.shape];
const raffle = plan.raffle.unwrap().shape;
const plannedSchema = z.object({
  of: z.enum(PLANNED),
  place: z.int().min(1).max(4),
  prize: line('a prize'),
});
const HUBS = { setBy: 'hub' } as const;

export const PRIZE_FIELDS = {
  ...defineFields(
    {
      ...pick(plan, 'rankBy', 'teamsBy'),
      ...pick(raffle, 'chipsPerTicket', 'rounding', 'oneEach'),
      freeTickets: raffle.free,
      ticketCap: raffle.cap,
    },
    HUBS,
  ),
  // A ticket that is sold at any laptop starts a raffle.
  hasRaffle: defineField(z.boolean(), { ...HUBS, mayBeImplied: true }),
  plannedPrizes: defineList(plannedSchema, ({ of, place }) => plannedPrize(of, place), HUBS),
  rafflePrizes: defineList(prizes.rafflePrizes.element, ({ id }) => id, HUBS),
  prizeDonors: defineList(prizes.donors.unwrap().element, ({ prize }) => prize, {
    ...HUBS,
    isErasedWhole: true,
  }),
  draws: defineList(prizes.draws.element, ({ id }) => id, {
    ...HUBS,
    guestsNamed: ({ guest }) => [guest],
  }),
  givenAwards: defineList(prizes.awards.element, ({ kind }) => kind, {
    ...HUBS,
    guestsNamed: ({ guests }) => guests,
  }),
  guestPodium: defineField(prizes.podiums.shape.guests, {
    ...HUBS,
    furthestFirst: moreRevealed,
    guestsNamed: winnersOn,
  }),
  teamPodium: defineField(prizes.podiums.shape.teams, { ...HUBS, furthestFirst: moreRevealed }),
  finalResult: defineField(prizes.final.unwrap(), {
    ...HUBS,
    guestsNamed: ({ places }) => places.map(({ guest }) => guest),
  }),
};

declare module '../../core/records/fields.ts' {
  interface FieldsByFeature {
    prizes: typeof PRIZE_FIELDS;
  }
}

type Values = FieldValues<typeof PRIZE_FIELDS>;

function fieldsOf({ plan, podiums, rafflePrizes, draws, donors, awards, final }: Prizes): Values {
  const raffle = plan.raffle ?? BOUGHT_TICKETS_ONLY;
  return {
    ...pick(plan, 'rankBy', 'teamsBy'),
    plannedPrizes: PLANNED.flatMap((of) =>
      plan[of].flatMap((prize, at) => (prize ? { of, place: at + 1, prize } : [])),
    ),
    hasRaffle: plan.raffle !== null,
    ...pick(raffle, 'chipsPerTicket', 'rounding', 'oneEach'),
    freeTickets: raffle.free,
    ticketCap: raffle.cap,
    rafflePrizes,
    draws,
    prizeDonors: donors,
    givenAwards: awards,
    guestPodium: podiums.guests,
    teamPodium: podiums.teams,
    finalResult: final,
  };
}

function planFrom(fields: Values, evening: Evening): PrizePlan {
  const { chipsPerTicket, rounding, freeTickets: free, ticketCap: cap, oneEach } = fields;
  const prizesFor = (of: Planned): (string | null)[] =>
    [1, 2, 3, 4]
      .map((place) =>
        fields.plannedPrizes.find((planned) => planned.of === of && planned.place === place),
      )
      .map((planned) => planned?.prize ?? null)
      .filter((prize, at) => prize ?? at < 3);
  // One laptop may have called the raffle off while another sold a ticket, or drew a winner.
  const hasRaffle =
    fields.hasRaffle ||
    fields.draws.some(({ absent }) => !absent) ||
    ticketsBought(evening).size > 0;
  return {
    ...evening.prizes.plan,
    ...pick(fields, 'rankBy', 'teamsBy'),
    ...Object.fromEntries(PLANNED.map((of) => [of, prizesFor(of)])),
    raffle: hasRaffle ? { chipsPerTicket, rounding, free, cap, oneEach } : null,
  };
}

function prizesFrom(fields: Values, evening: Evening): Prizes {
  const isListed = (prize: string, list: readonly RafflePrize[]): boolean =>
    list.some(({ id }) => id === prize);
  // A prize that one laptop took out of the raffle may have been drawn at another.
  const drawnAnyway = [...new Set(fields.draws.map(({ prize }) => prize))]
    .filter((prize) => !isListed(prize, fields.rafflePrizes))
    .flatMap(
      (prize) =>
        everyEdit(evening.edits, 'rafflePrizes', prize)
          .toSorted(byId)
          .findLast(({ value }) => value)?.value ?? [],
    );
  const rafflePrizes = [...fields.rafflePrizes, ...drawnAnyway];
  return {
    ...evening.prizes,
    plan: planFrom(fields, evening),
    final: fields.finalResult,
    podiums: { guests: fields.guestPodium, teams: fields.teamPodium },
    rafflePrizes,
    donors: [...fields.prizeDonors],
    draws: fields.draws.filter(({ prize }) => isListed(prize, rafflePrizes)),
    awards: [...fields.givenAwards],
  };
}

export const PRIZE_SET_UP: SetUp = {
  parts: ['prizes', 'ticketSales'],
  toFields: (evening) => fieldsOf(evening.prizes),
  fromFields: (fields: Values, evening) => ({ prizes: prizesFrom(fields, evening) }),
};
