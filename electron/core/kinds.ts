// Records and summaries are declared as tables of fields by kind. These give a table's type and its schema.
import { z } from 'zod';

type Table = Readonly<Record<string, { readonly fields: z.ZodRawShape }>>;

/** Any one of the kinds of any one of these tables. */
export type OneOf<Tables> = Tables extends Table
  ? {
      [Kind in keyof Tables & string]: z.output<
        z.ZodObject<Tables[Kind]['fields'] & { kind: z.ZodLiteral<Kind> }>
      >;
    }[keyof Tables & string]
  : never;

/** `common` are fields that every kind has. */
export function schemaOfKinds<Kinds extends Table>(
  table: Kinds,
  common: z.ZodRawShape = {},
): z.ZodType<OneOf<Kinds>> {
  const [first, ...rest] = Object.entries(table).map(([kind, { fields }]) =>
    z.object({ ...common, kind: z.literal(kind), ...fields }),
  );
  return z.discriminatedUnion('kind', [first as NonNullable<typeof first>, ...rest]) as never;
}

/** One table with the entries of all these. */
export type Intersection<Tables> = (
  Tables extends unknown ? (table: Tables) => void : never
) extends (table: infer All) => void
  ? All
  : never;

export const kindsOf = <Table extends object>(table: Table): (keyof Table)[] =>
  Object.keys(table) as (keyof Table)[];
