// A whole evening, as it passes from one laptop to another. Nothing in it is taken on trust: this
// checks its shape, and `sync/sound-books.ts` checks its books once it is stored.
import { z } from 'zod';
import {
  anyCard as card,
  boxNumber as box,
  doorNoteSchema,
  instant,
  line,
} from '../contract/fields.ts';
import * as limits from '../contract/limits.ts';
import { MOST_GUESTS } from '../contract/limits.ts';
import { settingsSchema } from '../contract/settings.ts';
import { logoSchema, lookSchema } from '../contract/show/look.ts';
import { rulesSchema } from '../contract/table/rules.ts';
import { MARKS } from '../core/guests/guest.ts';
import { projectorNameSchema, storedRoleSchema } from '../core/guests/records.ts';
import { ACCOUNTS, MOVEMENT_KINDS } from '../core/ledger.ts';
import { storedChips, storedCount } from '../core/records/record.ts';
import { prizesSchema } from '../features/prizes/prizes.ts';
import { NO_CROWD } from '../features/table/crowd-play.ts';
import type { DealtRound } from '../features/table/dealt-round.ts';
import {
  crowdPlaySchema,
  onePerBox,
  roundSchema,
  stacksSchema,
  waitingSchema,
} from '../features/table/records.ts';
import { NO_RUNNING_ORDER, runningOrderSchema } from './running-order/running-order.ts';
import { recordSchema, storedSummarySchema } from './schemas.ts';
import { placesSchema, pocketSchema } from '../contract/roulette/requests.ts';

/** Goes up whenever an older reader would misread a file. The defaults below read older ones. */
export const FILE_VERSION = 6;

const id = z.uuid();
const name = line('a name');
const final = id.nullable().default(null);

/** Laptops that had not heard from each other may each have added as many as there is room for. */
const MOST_LOGOS = limits.MOST_SPONSORS * limits.MOST_LAPTOPS;

const guest = z
  .object({
    id,
    number: storedCount,
    name,
    team: name.nullable(),
    wallName: projectorNameSchema,
    presence: z.enum(MARKS),
    role: storedRoleSchema.default(null),
    doorNote: doorNoteSchema.default(null),
    listedAs: name,
    party: id.nullable().default(null),
    mergedInto: id.nullable(),
  })
  .transform(({ wallName, ...rest }) => ({ ...rest, projectorName: wallName }));

const account = z.enum(ACCOUNTS);
const entry = z.object({
  kind: z.enum(MOVEMENT_KINDS),
  guest: id,
  from: account,
  to: account,
  amount: storedChips,
  final,
});

const command = z.object({
  id,
  table: id,
  round: id.nullable(),
  at: instant,
  summary: storedSummarySchema,
  noted: z.boolean(),
  command: z.looseObject({ type: z.string().max(40) }),
  entries: z.array(entry),
});

const stake = z.object({ guest: id, bet: storedChips, lastBet: storedChips });

/** The table of the laptop that saved the file. Its undo steps stay behind. */
const own = z.object({
  table: id,
  main: z.boolean().nullable().default(null),
  firstGuest: storedCount,
  turn: storedCount,
  seats: onePerBox(
    stake.extend({
      box,
      backers: z
        .array(stake)
        .max(2 * limits.MOST_BACKERS)
        .readonly()
        .default([]),
      sat: storedCount.default(0),
      satOut: z.boolean().default(false),
      byPhone: z.literal(true).optional(),
      places: placesSchema.optional(),
      lastPlaces: placesSchema.optional(),
    }),
  ),
  queue: z.array(waitingSchema).max(limits.LONGEST_QUEUE).readonly().default([]),
  final: z
    .object({
      id,
      hands: storedCount,
      stacks: stacksSchema,
      earlier: z.array(id).readonly().optional(),
    })
    .nullable()
    .default(null),
  onTheFelt: z
    .object({
      round: id,
      holeCard: card.nullable(),
      landing: pocketSchema.optional(),
      real: z.boolean().default(false),
      /** How far it has got here. Its row may be of another history's finish. */
      play: roundSchema.pick({ inputs: true, spin: true, results: true, status: true }).optional(),
    })
    .nullable(),
  roundsDealt: storedCount,
  lastPockets: z.array(pocketSchema).max(100).readonly().default([]),
  crowd: crowdPlaySchema.default(NO_CROWD),
  /** `null` at a laptop that has no table. */
  shoe: z
    .object({
      decks: rulesSchema.shape.decks,
      stock: z
        .array(card)
        .max(52 * limits.DECKS.most)
        .readonly(),
      putBack: storedCount,
      ranOut: z.boolean(),
    })
    .nullable(),
});

const storedSchema = z.object({
  id,
  startedAt: instant,
  settings: settingsSchema,
  show: lookSchema.extend({
    hints: lookSchema.shape.hints.default('nobody'),
    chances: z.boolean().default(false),
    logo: logoSchema.nullable(),
    sponsors: z.array(logoSchema).max(MOST_LOGOS).readonly(),
  }),
  finale: prizesSchema,
  order: runningOrderSchema.default(NO_RUNNING_ORDER),
  logos: z.array(z.object({ id, png: z.base64() })).max(MOST_LOGOS + 1),
  own,
  tables: z.array(z.object({ id, number: z.int().min(1).max(limits.HIGHEST_LAPTOP_NUMBER) })),
  guests: z.array(guest).max(limits.MOST_GUEST_ROWS),
  rounds: z.array(roundSchema),
  presses: z.array(command),
  /** All that a merge takes. The rest is for a laptop that opens the file. */
  records: z.array(recordSchema).readonly().default([]),
});

/** Three of the file's keys keep the names that they were released with. */
export const eveningFileSchema = storedSchema.transform(({ finale, presses, ...rest }) => ({
  ...rest,
  prizes: finale,
  commands: presses,
}));

export const asStored = ({ prizes, commands, guests, ...rest }: EveningFile): object => ({
  ...rest,
  finale: prizes,
  presses: commands,
  guests: guests.map(({ projectorName: wallName, ...each }) => ({ ...each, wallName })),
});

export type EveningFile = z.output<typeof eveningFileSchema>;
export type FiledGuest = EveningFile['guests'][number];

export function roundOnTheFelt({ own: { onTheFelt }, rounds }: EveningFile): DealtRound | null {
  const row = rounds.find(({ id }) => id === onTheFelt?.round);
  if (!row || !onTheFelt) return null;
  const { id, number, rules, final, bets, isRoom } = row;
  const { holeCard, landing, real, play: { inputs, spin, results, status } = row } = onTheFelt;
  const paid = status === 'settled' ? results : null;
  return {
    id,
    number,
    rules,
    real,
    final,
    bets,
    inputs,
    holeCard,
    results: paid,
    ...(isRoom && { isRoom }),
    ...(spin && { spin, landing }),
  };
}

export const tableNumberOf = ({ tables, own: { table } }: EveningFile): number =>
  tables.find((each) => each.id === table)?.number ?? 0;

/** Table 2's guests are 2,001 and on, unless the numbers of those who are listed come near that. */
export const firstGuestAt = (table: number, listed: number): number =>
  table === 1 ? 1 : table * (listed < 1000 ? 1000 : MOST_GUESTS) + 1;
