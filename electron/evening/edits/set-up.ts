// The evening's look, settings, prizes, running order and waiting list, as the fields that edits name.
import { LONGEST_QUEUE } from '../../contract/limits.ts';
import type { PrizePlan } from '../../contract/prizes/plan.ts';
import { PLANNED, type Planned } from '../../contract/prizes/views.ts';
import { ticketsBought } from '../donations/bought.ts';
import type { Evening } from '../evening.ts';
import { pick } from '../pick.ts';
import { BOUGHT_TICKETS_ONLY, type Prizes, type RafflePrize } from '../prizes/prizes.ts';
import type { Order } from '../running-order/order.ts';
import { logosIn } from '../show.ts';
import { byId, type EveningRecord, type RecordOf } from '../transfer/records/record.ts';
import { edited, type Fields } from './differences.ts';
import { differ, everyEdit, rivalsOf, type Edit } from './edits.ts';
import type { Field, RoomField } from './field-schemas.ts';

type SetUp = Pick<Evening, 'show' | 'settings' | 'prizes' | 'order' | 'queue'>;

const LOOK = [
  'felt',
  'leaders',
  'smallPrint',
  'hints',
  'chances',
  'breakMessage',
  'chips',
  'logo',
] as const;

type RoomFields = Pick<Fields, RoomField>;

function roomFields({ show, settings, prizes }: SetUp): RoomFields {
  const { plan, podiums } = prizes;
  const raffle = plan.raffle ?? BOUGHT_TICKETS_ONLY;
  return {
    ...pick(show, ...LOOK),
    sponsorLogos: show.sponsors,
    ...pick(settings, 'title', 'startingChips'),
    ...pick(plan, 'rankBy', 'teamsBy'),
    plannedPrizes: PLANNED.flatMap((of) =>
      plan[of].flatMap((prize, at) => (prize ? { of, place: at + 1, prize } : [])),
    ),
    hasRaffle: plan.raffle !== null,
    ...pick(raffle, 'chipsPerTicket', 'rounding', 'oneEach'),
    freeTickets: raffle.free,
    ticketCap: raffle.cap,
    ...pick(prizes, 'rafflePrizes', 'draws'),
    prizeDonors: prizes.donors,
    givenAwards: prizes.awards,
    guestPodium: podiums.guests,
    teamPodium: podiums.teams,
    finalResult: prizes.final,
  };
}

/** A table that meets the others by file keeps these to itself. */
const liveFields = ({
  settings,
  order,
  queue,
}: SetUp): Pick<Fields, keyof Order | 'turnHands' | 'waiting'> => ({
  ...order,
  turnHands: settings.turnHands,
  waiting: queue,
});

export const setUpFields = (evening: Evening): Partial<Fields> => ({
  ...roomFields(evening),
  ...(evening.live && liveFields(evening)),
});

export const isSetUpChanged = (before: SetUp, after: SetUp): boolean =>
  (['show', 'settings', 'prizes', 'order', 'queue'] as const).some(
    (part) => before[part] !== after[part],
  );

function planFrom(fields: RoomFields, evening: Evening): PrizePlan {
  const {
    plannedPrizes,
    chipsPerTicket,
    rounding,
    freeTickets: free,
    ticketCap: cap,
    oneEach,
  } = fields;
  const prizesFor = (of: Planned): (string | null)[] =>
    [1, 2, 3, 4]
      .map((place) => plannedPrizes.find((it) => it.of === of && it.place === place)?.prize ?? null)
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

function prizesFrom(fields: RoomFields, evening: Evening): Prizes {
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

/** As its edits have it. A part that they leave as it was stays the same object. */
export function editedSetUp(evening: Evening): SetUp {
  const fields = edited(roomFields(evening), evening.edits);
  const { turnHands, waiting, ...order } = evening.live
    ? edited(liveFields(evening), evening.edits)
    : liveFields(evening);
  const unlessSame = <Part extends keyof SetUp>(part: Part, now: SetUp[Part]): SetUp[Part] =>
    differ(evening[part], now) ? now : evening[part];
  return {
    show: unlessSame('show', {
      ...evening.show,
      ...pick(fields, ...LOOK),
      sponsors: fields.sponsorLogos,
    }),
    settings: unlessSame('settings', {
      ...evening.settings,
      ...pick(fields, 'title', 'startingChips'),
      turnHands,
    }),
    prizes: unlessSame('prizes', prizesFrom(fields, evening)),
    order: unlessSame('order', order),
    queue: unlessSame('queue', waiting.slice(0, LONGEST_QUEUE)),
  };
}

/** The guests whom an edit names, who must be listed before it. */
export function guestsNamedIn(record: RecordOf<'edit'>): readonly string[] {
  const each = record as { [Of in Field]: Edit<Of> }[Field];
  switch (each.field) {
    case 'draws':
    case 'waiting':
      return each.value ? [each.value.guest] : [];
    case 'givenAwards':
    case 'finalTable':
      return each.value?.guests ?? [];
    case 'guestPodium':
      return each.value?.places.flatMap(({ winners }) => winners) ?? [];
    case 'finalResult':
      return each.value?.places.map(({ guest }) => guest) ?? [];
    default:
      return [];
  }
}

/** The logo that an edit puts up, whose pixels must travel with it. */
export const logoNamedIn = (record: EveningRecord): string | undefined =>
  record.kind === 'edit' && (record.field === 'logo' || record.field === 'sponsorLogos')
    ? (record as Edit<'logo'>).value?.id
    : undefined;

/** With any that has lost to another laptop's, which may yet stand if that one is taken down. */
export const logosToKeep = ({ show, edits }: Evening): string[] => [
  ...logosIn(show).map(({ id }) => id),
  ...rivalsOf(edits, 'logo').flatMap(({ value }) => value?.id ?? []),
];
