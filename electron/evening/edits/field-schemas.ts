// Everything that an edit can name. An edit sets one field, or one item of a field that is a list.
import { z } from 'zod';
import { causeSchema, purchase, sponsorName } from '../../contract/donations/cause.ts';
import { boxNumber as box, chips, line } from '../../contract/fields.ts';
import { JOBS } from '../../contract/laptops/views.ts';
import { HIGHEST_LAPTOP_NUMBER, MOST_MONEY } from '../../contract/limits.ts';
import { prizePlanSchema } from '../../contract/prizes/plan.ts';
import { PLANNED } from '../../contract/prizes/views.ts';
import { EXTRA_STAGES } from '../../contract/running-order/stages.ts';
import { settingsSchema } from '../../contract/settings.ts';
import { logoSchema, lookSchema } from '../../contract/show/look.ts';
import { pick } from '../pick.ts';
import { prizesSchema } from '../prizes/prizes.ts';
import { orderSchema } from '../running-order/order.ts';
import { count, stacksSchema } from '../transfer/records/round-schema.ts';

const [id, look, settings] = [z.uuid(), lookSchema.shape, settingsSchema.shape];
const [prizes, plan, cause] = [prizesSchema.shape, prizePlanSchema.shape, causeSchema.shape];
const raffle = plan.raffle.unwrap().shape;
const hub = z.object({ laptop: id, generation: z.int().min(1) });
/** In whole pounds or yen, so that it still reads as it was typed if another laptop changes the currency. */
const figure = z.number().min(0).max(MOST_MONEY);

/** The whole room's, whether its laptops are live or meet by file. */
const SET_UP = {
  ...pick(look, 'felt', 'leaders', 'smallPrint', 'hints', 'chances', 'breakMessage', 'chips'),
  ...pick(settings, 'title', 'startingChips'),
  logo: logoSchema.nullable(),
  sponsorLogos: logoSchema.nullable(),
};

const PRIZES = {
  ...pick(plan, 'rankBy', 'teamsBy'),
  plannedPrizes: z
    .object({ of: z.enum(PLANNED), place: z.int().min(1).max(4), prize: line('a prize') })
    .nullable(),
  hasRaffle: z.boolean(),
  ...pick(raffle, 'chipsPerTicket', 'rounding', 'oneEach'),
  freeTickets: raffle.free,
  ticketCap: raffle.cap,
  rafflePrizes: prizes.rafflePrizes.element.nullable(),
  prizeDonors: prizes.donors.unwrap().element.nullable(),
  draws: prizes.draws.element.nullable(),
  givenAwards: prizes.awards.element.nullable(),
  guestPodium: prizes.podiums.shape.guests,
  teamPodium: prizes.podiums.shape.teams,
  finalResult: prizes.final.unwrap(),
};

const CAUSE = {
  raisesMoney: cause.on,
  causeTitle: cause.title,
  ...pick(cause, 'currency', 'givingPage', 'countsPledges', 'runningTotal'),
  goal: figure.nullable(),
  opening: figure,
  packages: z.object({ ...purchase, amount: figure }).nullable(),
  sponsors: sponsorName.nullable(),
};

/** A table that meets the others by file has its own. */
const RUNNING_ORDER = {
  ...pick(orderSchema.shape, 'stage', 'introduced'),
  extras: z.enum(EXTRA_STAGES).nullable(),
  skipped: z.string().max(40).nullable(),
};

const LAPTOPS = {
  /** By a laptop's id, which is its table's, as are `signedOff` and `seats`. */
  laptop: z.object({
    /** `null` if an older version admitted it. */
    device: id.nullable(),
    number: z.int().min(1).max(HIGHEST_LAPTOP_NUMBER),
    /** `null` for a table that meets the others by file. */
    job: z.enum(JOBS).nullable(),
    left: z.enum(['by-itself', 'removed']).nullable(),
    /** The laptop whose backup it was restored from. */
    replaces: id.optional(),
  }),
  hub,
  /** By this hub. With `playsOn`, the evening is over only for the other laptops. */
  closed: hub.extend({ playsOn: z.boolean() }).nullable(),
  /** The id of the edit that closed the evening. */
  signedOff: z.string().max(400),
  /** With the `device` whose own PIN it is, if it is one's. */
  pin: z
    .object({
      salt: z.hex(),
      hash: z.hex().length(64),
      guardsChips: z.boolean(),
      device: id.nullable(),
    })
    .nullable(),
  cap: chips('The cap', 0),
  filesSaved: count,
  /** By a guest's id: the laptop that holds their chips. */
  holder: id,
  seats: z.array(z.object({ box, guest: id, behind: z.boolean().optional() })).readonly(),
  turnHands: settings.turnHands.unwrap(),
  waiting: z.object({ guest: id, played: count }).nullable(),
  /** As of its last finished hand. */
  finalTable: z
    .object({
      id,
      hands: count,
      guests: z.array(id).min(2).max(7).readonly(),
      stacks: stacksSchema,
      earlier: z.array(id).readonly(),
    })
    .nullable(),
  /** By the id of an evening that was cleared to make this one: how much of it the hub had heard. */
  trials: z.record(z.string().max(40), count),
};

export const FIELD_SCHEMAS = {
  ...SET_UP,
  ...PRIZES,
  ...CAUSE,
  ...RUNNING_ORDER,
  ...LAPTOPS,
  /** By a decision's key: the host has seen it, and lets it stand. */
  accepted: z.literal(true),
};

export type Field = keyof typeof FIELD_SCHEMAS;
export type ValueOf<Of extends Field> = z.output<(typeof FIELD_SCHEMAS)[Of]>;

const namesIn = (fields: object): readonly Field[] => Object.keys(fields) as Field[];

export type CauseField = keyof typeof CAUSE;
export type RoomField = keyof typeof SET_UP | keyof typeof PRIZES;

export const CAUSE_FIELDS = namesIn(CAUSE);
/** Among live laptops, only a hub changes these. */
export const HUB_FIELDS = [
  ...namesIn(PRIZES),
  ...namesIn(RUNNING_ORDER),
  ...namesIn(pick(LAPTOPS, 'closed', 'pin', 'cap', 'finalTable', 'trials')),
];
/** These are of one gathering of laptops, and mean nothing in another. */
export const NETWORK_FIELDS = [...namesIn(RUNNING_ORDER), ...namesIn(LAPTOPS)];
