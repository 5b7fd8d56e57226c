// A whole evening, as it passes from one laptop to another. Nothing in it is taken on trust: this
// checks its shape, and `soundness.ts` checks its books once it is stored.
import { z } from 'zod';
import { OUTCOMES } from '../../blackjack/settlement.ts';
import { commandSchema } from '../../contract/commands.ts';
import { anyCard as card, boxNumber as box, line } from '../../contract/fields.ts';
import * as limits from '../../contract/limits.ts';
import { rulesSchema, settingsSchema } from '../../contract/settings.ts';
import { lookSchema } from '../../contract/show-schema.ts';
import { PRESENCES } from '../../contract/standings.ts';
import { ACCOUNTS, KINDS } from '../ledger.ts';
import { finaleSchema, instant } from '../prizes/finale.ts';
import { SLIP_TYPES } from '../slips.ts';

/** Goes up whenever an older reader would misread a file. The defaults below read older ones. */
export const FILE_VERSION = 2;

const id = z.uuid();
const name = line('a name');
const count = z.int().min(0).max(1e9);
const amount = z
  .int()
  .min(0)
  .max(10 * limits.MOST_CHIPS);
const following = z.array(id).readonly().optional();
const final = id.nullable().default(null);
const onePerBox = <Each extends { box: number }>(
  each: z.ZodType<Each>,
): z.ZodType<readonly Each[]> =>
  z.array(each).refine((all) => new Set(all.map((it) => it.box)).size === all.length);

const side = z.int().min(1).max(limits.KEPT_LOGO.side);
const logo = z.object({ id, width: side, height: side, backing: z.enum(['light', 'dark']) });

const guest = z.object({
  id,
  number: count,
  name,
  team: name.nullable(),
  wallName: z.literal('').or(name).nullable(),
  presence: z.enum(PRESENCES),
  listedAs: name,
  editedAt: id,
  mergedInto: id.nullable(),
});

const input = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('card'), card }),
  z.object({
    kind: z.literal('insurance'),
    box,
    answer: amount.or(z.enum(['even-money', 'decline'])),
  }),
  z.object({ kind: z.literal('peek'), blackjack: z.boolean() }),
  z.object({ kind: z.literal('double'), extra: amount, following }),
  z.object({ kind: z.literal('split'), following }),
  z.object({ kind: z.enum(['hole-card', 'hit', 'stand', 'surrender']) }),
]);

const result = z.object({
  box,
  hand: count.nullable(),
  guest: id,
  behind: z.boolean().default(false),
  staked: amount,
  outcome: z.enum(OUTCOMES),
  net: z.int(),
});

const round = z.object({
  id,
  table: id,
  number: count,
  at: instant,
  status: z.enum(['in-play', 'settled', 'void', 'taken-back']),
  rules: rulesSchema,
  final,
  bets: onePerBox(
    z.object({
      box,
      guest: id,
      amount: amount.min(1),
      backers: z
        .array(z.object({ guest: id, amount }))
        .max(limits.MOST_BACKERS)
        .readonly()
        .optional(),
    }),
  ),
  inputs: z.array(input).max(1000).readonly(),
  results: z.array(result).max(1000).readonly(),
});

const account = z.enum(ACCOUNTS);
const entry = z.object({
  id,
  kind: z.enum(KINDS),
  guest: id,
  from: account,
  to: account,
  amount,
  final,
});

/** The cashier's record is read back from these commands, so they must be sound. */
const READ_BACK: readonly string[] = [...SLIP_TYPES, 'reverse', 'mark-guest'];

const press = z
  .object({
    id,
    table: id,
    round: id.nullable(),
    at: instant,
    summary: z.string().max(2000),
    noted: z.boolean(),
    command: z.looseObject({ type: z.string().max(40) }),
    entries: z.array(entry),
  })
  .refine(
    ({ command }) => !READ_BACK.includes(command.type) || commandSchema.safeParse(command).success,
  );

const stake = z.object({ guest: id, bet: amount, lastBet: amount });

/** The table of the laptop that saved the file. Its undo steps stay behind. */
const own = z.object({
  table: id,
  firstGuest: count,
  turn: count,
  seats: onePerBox(
    stake.extend({
      box,
      backers: z
        .array(stake)
        .max(2 * limits.MOST_BACKERS)
        .readonly()
        .default([]),
      sat: count.default(0),
    }),
  ),
  queue: z
    .array(z.object({ guest: id, played: count }))
    .max(limits.LONGEST_QUEUE)
    .readonly()
    .default([]),
  final: z
    .object({ id, hands: count, stacks: z.array(z.array(amount).readonly()).max(100).readonly() })
    .nullable()
    .default(null),
  onTheFelt: z
    .object({ round: id, holeCard: card.nullable(), real: z.boolean().default(false) })
    .nullable(),
  roundsDealt: count,
  shoe: z.object({
    decks: rulesSchema.shape.decks,
    stock: z
      .array(card)
      .max(52 * limits.DECKS.most)
      .readonly(),
    putBack: count,
    ranOut: z.boolean(),
  }),
});

export const eveningFileSchema = z.object({
  id,
  startedAt: instant,
  settings: settingsSchema,
  show: lookSchema.extend({
    hints: lookSchema.shape.hints.default('nobody'),
    chances: z.boolean().default(false),
    logo: logo.nullable(),
    sponsors: z.array(logo).max(limits.MOST_SPONSORS).readonly(),
  }),
  finale: finaleSchema,
  logos: z.array(z.object({ id, png: z.base64() })).max(limits.MOST_SPONSORS + 1),
  own,
  tables: z.array(z.object({ id, number: z.int().min(1).max(limits.MOST_TABLES) })),
  guests: z.array(guest).max(2 * limits.MOST_GUESTS),
  rounds: z.array(round),
  presses: z.array(press),
});

export type EveningFile = z.output<typeof eveningFileSchema>;
export type FiledPress = EveningFile['presses'][number];

/** Rows to be stored. A guest or a round that is there already is brought up to date. */
export type Additions = Pick<EveningFile, 'tables' | 'guests' | 'rounds' | 'presses'>;

export const tableNumberOf = ({ tables, own: { table } }: EveningFile): number =>
  tables.find((each) => each.id === table)?.number ?? 0;
