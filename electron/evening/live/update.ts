// What one laptop tells the rest at one time. Each is stored in the transaction that made or applied it.
import { z } from 'zod';
import { KEPT_LOGO } from '../../contract/limits.ts';
import { paysAsDealt } from '../history/audit.ts';
import { ofKind, recordSchema } from '../transfer/records/record.ts';
import { valueSchema, type Stamp, type Stamped } from './values.ts';

export const RECORDS_AN_UPDATE = 50;

/** Its laptop's id, and then one of its own. */
export const DOCUMENT_NAME = /^[\da-f-]{36}\/[\da-f-]{36}$/;

export const countsSchema = z.record(z.string().regex(DOCUMENT_NAME), z.int().min(0));

const updateSchema = z.object({
  /** What its laptop had stored, less what the document has said already. It is applied only after those. */
  after: countsSchema,
  generation: z.int().min(1),
  count: z.int().min(1),
  records: z.array(recordSchema).max(RECORDS_AN_UPDATE).readonly(),
  values: z.array(valueSchema).readonly(),
  logo: z.object({ id: z.uuid(), png: z.base64().max(1.4 * KEPT_LOGO.bytes) }).optional(),
});

export type Update = z.output<typeof updateSchema>;

export interface StoredUpdate {
  readonly document: string;
  readonly place: number;
  readonly text: string;
}

export const authorOf = (document: string): string => document.slice(0, 36);

/** What can be told of it alone. Whether its laptop may say so is known only when its turn comes. */
export function isSoundUpdate(text: string): boolean {
  try {
    const { records } = updateSchema.parse(JSON.parse(text));
    return ofKind(records, 'round').every(({ round }) => !round.final && paysAsDealt(round));
  } catch {
    return false;
  }
}

/** Those that it states, and those that follow from it. */
export function valuesIn(
  { generation, count, records, values }: Update,
  author: string,
): Stamped[] {
  const stamp: Stamp = [generation, count, author];
  return [
    // The laptop that lists a guest holds them, until anything else is said.
    ...ofKind(records, 'guest').map(({ guest, origin: { table } }): Stamped => ({
      kind: 'hold',
      of: guest,
      is: table,
      stamp: [0, 0, table],
    })),
    ...values.flatMap((each): Stamped[] =>
      each.kind === 'hub'
        ? [
            // With no count, so that hubs rank as the network ranks them.
            { ...each, stamp: [each.is.generation, 0, each.is.laptop] },
            { kind: 'was-hub', of: each.is.laptop, is: true, stamp },
          ]
        : [{ ...each, stamp }],
    ),
  ];
}
