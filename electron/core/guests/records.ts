// The records that say who each guest is.
import { z } from 'zod';
import { doorNoteSchema, line } from '../../contract/fields.ts';
import { MOST_GUESTS } from '../../contract/limits.ts';
import {
  afterSchema,
  defineRecord,
  digestOf,
  HAS_NO_TYPED_TEXT,
  recordId,
  storedChips,
  storedCount,
} from '../records/record.ts';
import { MARKS } from './guest.ts';

const guest = z.uuid();
const name = line('a name');

/** `null` is the guest's own name, and an empty one hides it. */
export const projectorNameSchema = z.literal('').or(name).nullable();

export const storedRoleSchema = z.enum(['staff', 'unconfirmed']).nullable();

export const DETAILS = ['name', 'team', 'projectorName', 'role', 'doorNote'] as const;
export type Detail = (typeof DETAILS)[number];

export const GUEST_RECORDS = {
  guest: defineRecord(
    {
      guest,
      number: storedCount,
      name,
      team: name.nullable(),
      party: guest.optional(),
      /** The guests of the same name whom the listing laptop knew of, and who are therefore other people. */
      namesakes: z.array(guest).readonly().optional(),
      chips: storedChips,
    },
    {
      withoutNames: (record, erase) => ({
        name: erase('name', record.name),
        team: erase('team', record.team),
      }),
      // An older version could hold one guest under two numbers, or forget their first team.
      idOf: (fact) => `${fact.guest}/${fact.number}/${digestOf(fact.guest, fact.team)}`,
    },
  ),
  /** These numbers are on paper. */
  printed: defineRecord(
    { numbers: z.array(z.tuple([guest, storedCount])).max(MOST_GUESTS) },
    { ...HAS_NO_TYPED_TEXT, guestsNamed: ({ numbers }) => numbers.map(([id]) => id) },
  ),
  name: defineRecord(
    { guest, value: name, after: afterSchema },
    { withoutNames: ({ value }, erase) => ({ value: erase('name', value) }) },
  ),
  team: defineRecord(
    { guest, value: name.nullable(), after: afterSchema },
    { withoutNames: ({ value }, erase) => ({ value: erase('team', value) }) },
  ),
  projectorName: defineRecord(
    { guest, value: projectorNameSchema, after: afterSchema },
    { withoutNames: ({ value }, erase) => ({ value: erase('projectorName', value) }) },
  ),
  doorNote: defineRecord(
    { guest, value: doorNoteSchema, after: afterSchema },
    { withoutNames: ({ value }, erase) => ({ value: erase('doorNote', value) }) },
  ),
  role: defineRecord({ guest, value: storedRoleSchema, after: afterSchema }, HAS_NO_TYPED_TEXT),
  presence: defineRecord({ guest, value: z.enum(MARKS), after: afterSchema }, HAS_NO_TYPED_TEXT),
  /** `guest` is the one who is kept. */
  duplicate: defineRecord(
    { guest, duplicate: guest, after: afterSchema },
    { ...HAS_NO_TYPED_TEXT, guestsNamed: (record) => [record.guest, record.duplicate] },
  ),
  /** What a record is taken to have seen, where it cannot say: it is an older version's, or two hubs each made it. */
  order: defineRecord(
    { guest, record: recordId, after: afterSchema },
    {
      ...HAS_NO_TYPED_TEXT,
      idOf: (fact) => `${fact.record}/order/${fact.after.length}/${fact.after.at(-1) ?? ''}`,
    },
  ),
};

declare module '../records/record.ts' {
  interface RecordsByFeature {
    guests: typeof GUEST_RECORDS;
  }
}
