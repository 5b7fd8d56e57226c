// What live laptops share that is not a record. Unlike a record, a value can be replaced: of two for
// the same thing, every laptop keeps the one with the later stamp.
import { z } from 'zod';
import { BOX_NUMBERS, HIGHEST_LAPTOP_NUMBER, MOST_SPONSORS } from '../../contract/limits.ts';
import { boxNumber as box, chips } from '../../contract/requests/fields.ts';
import { settingsChangesSchema } from '../../contract/requests/settings.ts';
import { lookSchema } from '../../contract/requests/show-schema.ts';
import { JOBS } from '../../contract/views/laptops.ts';
import { prizesSchema } from '../prizes/prizes.ts';
import { orderSchema } from '../running-order/order.ts';
import { logoSchema } from '../transfer/evening-file.ts';

const [laptop, guest] = [z.uuid(), z.uuid()];
const evening = z.literal('');

const look = lookSchema.omit({ scene: true }).extend({
  logo: logoSchema.nullable(),
  sponsors: z.array(logoSchema).max(MOST_SPONSORS).readonly(),
});
export const LOOK = look.keyof().options;

/** The rest are each table's own. */
export const SHARED_SETTINGS = ['title', 'startingChips', 'turnHands'] as const;

const value = <Kind extends string, Of extends z.ZodType<string>, Is extends z.ZodType>(
  kind: Kind,
  of: Of,
  is: Is,
): z.ZodObject<{ kind: z.ZodLiteral<Kind>; of: Of; is: Is }> =>
  z.object({ kind: z.literal(kind), of, is });

export const valueSchema = z.discriminatedUnion('kind', [
  value('hub', evening, z.object({ laptop, generation: z.int().min(1) })),
  value(
    'member',
    laptop,
    z.object({
      number: z.int().min(1).max(HIGHEST_LAPTOP_NUMBER),
      job: z.enum(JOBS),
      key: z.hex().length(64),
    }),
  ),
  value('removed', laptop, z.literal(true)),
  /** It has then done the host's work, whatever its job. */
  value('was-hub', laptop, z.literal(true)),
  value('address', laptop, z.string().max(30)),
  value(
    'pin',
    evening,
    z.object({ salt: z.hex(), hash: z.hex().length(64), guardsChips: z.boolean() }).nullable(),
  ),
  value('cap', evening, chips('The cap', 0)),

  value('hold', guest, laptop),
  value('seats', laptop, z.array(z.object({ box, guest })).max(BOX_NUMBERS.length)),
  /** One who has been seated keeps their `place`, in case that is undone. */
  value('waiting', guest, z.object({ now: z.boolean(), place: z.int(), played: z.int().min(0) })),

  value('look', z.enum(LOOK), look.partial()),
  value('setting', z.enum(SHARED_SETTINGS), settingsChangesSchema),
  value('prizes', evening, prizesSchema.omit({ endsAt: true, lastRound: true })),
  value('order', evening, orderSchema),
  value('last-hands', evening, z.boolean()),
  /** A table follows only the running order and the prizes. A desk or a screen follows every scene. */
  value('scene', evening, z.object({ scene: lookSchema.shape.scene, atTables: z.boolean() })),
]);

export type Value = z.output<typeof valueSchema>;
export type ValueOf<Kind extends Value['kind']> = Extract<Value, { kind: Kind }>;

/** The hub's generation, a count higher than any that its laptop had seen, and that laptop. No clock. */
export const stampSchema = z.tuple([z.int().min(0), z.int().min(0), laptop]);
export type Stamp = z.output<typeof stampSchema>;
export type Stamped<Each extends Value = Value> = Each & { readonly stamp: Stamp };

export type Values = {
  readonly [Kind in Value['kind']]?: Readonly<Record<string, Stamped<ValueOf<Kind>>>>;
};

const isLater = ([a, b, c]: Stamp, [x, y, z]: Stamp): boolean => (a - x || b - y || +(c > z)) > 0;

/** `stored` are those of the `offered` that are later than what there was. */
export function withValues(
  before: Values,
  offered: readonly Stamped[],
): { values: Values; stored: Stamped[] } {
  const changed: Record<string, Record<string, Stamped>> = {};
  const stored = offered.filter((each) => {
    const there = (changed[each.kind] ?? before[each.kind])?.[each.of];
    if (there && !isLater(each.stamp, there.stamp)) return false;
    (changed[each.kind] ??= { ...before[each.kind] })[each.of] = each;
    return true;
  });
  return { values: stored.length > 0 ? { ...before, ...changed } : before, stored };
}

export const allOf = <Kind extends Value['kind']>(
  values: Values,
  kind: Kind,
): Stamped<ValueOf<Kind>>[] => Object.values(values[kind] ?? {}) as Stamped<ValueOf<Kind>>[];

export const highestCount = (values: Values): number =>
  Object.values(values)
    .flatMap((ofKind) => Object.values<Stamped>(ofKind))
    .reduce((most, { stamp: [, count] }) => Math.max(most, count), 0);
