// What laptops share. A record never changes, and whoever has the same records has the same totals.
import fnv1a from '@sindresorhus/fnv1a';
import { z } from 'zod';
import { doorNoteSchema, instant, line, roleSchema } from '../../../contract/fields.ts';
import { HIGHEST_LAPTOP_NUMBER, KEPT_LOGO, MOST_GUESTS } from '../../../contract/limits.ts';
import { CASHIER_TYPES } from '../../chips/cashier-entry.ts';
import { CROWD_FIELDS } from '../../crowd/record-fields.ts';
import { DONATION_FIELDS } from '../../donations/record-fields.ts';
import { FIELD_SCHEMAS, type Field } from '../../edits/field-schemas.ts';
import { MARKS } from '../../guests/guest.ts';
import { storedSummarySchema } from '../../history/summary.ts';
import { amount, count, roundSchema } from './round-schema.ts';

const id = z.string().min(1).max(400);
const guest = z.uuid();
const name = line('a name');
export const projectorName = z.literal('').or(name).nullable();

/** The command that made a record, for the history. Nothing but its table affects the totals. */
const origin = z.object({
  command: z.uuid(),
  table: z.uuid(),
  tableNumber: z.int().min(1).max(HIGHEST_LAPTOP_NUMBER),
  round: z.uuid().nullable(),
  at: instant,
  type: z.string().max(40),
  summary: storedSummarySchema,
  noted: z.boolean(),
});

/** The latest records of the same kind, about the same guest or round, that its laptop had seen. */
const after = z.array(id).readonly();

type Common<Kind extends string> = {
  id: typeof id;
  origin: typeof origin;
  kind: z.ZodLiteral<Kind>;
};

const record = <Kind extends string, Fields extends z.ZodRawShape>(
  kind: Kind,
  fields: Fields,
): z.ZodObject<Common<Kind> & Fields> => z.object({ id, origin, kind: z.literal(kind), ...fields });

export const recordSchema = z.discriminatedUnion('kind', [
  /** It only makes a line in the history. */
  record('note', {}),
  record('guest', {
    guest,
    number: count,
    name,
    team: name.nullable(),
    party: guest.optional(),
    /** Those of the same name whom its laptop knew of, and who are therefore other people. */
    namesakes: z.array(guest).readonly().optional(),
    chips: amount,
  }),
  record('printed', { numbers: z.array(z.tuple([guest, count])).max(MOST_GUESTS) }),
  record('name', { guest, value: name, after }),
  record('team', { guest, value: name.nullable(), after }),
  record('projectorName', { guest, value: projectorName, after }),
  record('role', { guest, value: roleSchema, after }),
  record('doorNote', { guest, value: doorNoteSchema, after }),
  record('presence', { guest, value: z.enum(MARKS), after }),
  /** `guest` is the one who is kept. */
  record('duplicate', { guest, duplicate: guest, after }),
  record('cashier', {
    guest,
    type: z.enum(CASHIER_TYPES),
    amount,
    way: z.enum(['give', 'take']).optional(),
    /** The id of the round that is put right. */
    of: z.uuid().optional(),
    after,
  }),
  record('reversal', { guest, entry: id }),
  /** What an older version's record is taken to have seen, since it cannot say so itself. */
  record('order', { guest, record: id, after }),
  /** A settlement, an undo or a void. What it `cancels` never counts again. */
  record('round', { round: roundSchema, cancels: after, after }),

  /** A final's opening chips, in the book of that id. */
  record('line-up', { final: z.uuid(), stacks: z.array(z.tuple([guest, amount])).max(7) }),
  record('edit', {
    field: z.enum(Object.keys(FIELD_SCHEMAS) as Field[]),
    item: z.string().max(100),
    value: z.unknown(),
    /** In its list. */
    place: z.number().optional(),
    implied: z.literal(true).optional(),
    /** A logo's pixels, on their way to another laptop. They are stored apart. */
    png: z
      .base64()
      .max(1.4 * KEPT_LOGO.bytes)
      .optional(),
    after,
  }).refine(({ field, value }) => FIELD_SCHEMAS[field].safeParse(value).success),

  record('cause', { ...DONATION_FIELDS.cause, after }),
  record('donation', DONATION_FIELDS.donation),
  record('payment', { ...DONATION_FIELDS.payment, after }),
  record('donation-details', { ...DONATION_FIELDS['donation-details'], after }),
  record('instalment', DONATION_FIELDS.instalment),
  record('instalment-reversal', DONATION_FIELDS['instalment-reversal']),
  record('consent', { ...DONATION_FIELDS.consent, after }),
  record('consent-withdrawal', DONATION_FIELDS['consent-withdrawal']),
  record('donation-way', { ...DONATION_FIELDS['donation-way'], after }),
  record('donation-donor', { ...DONATION_FIELDS['donation-donor'], after }),
  record('donation-reversal', DONATION_FIELDS['donation-reversal']),
  record('cash-count', { ...DONATION_FIELDS['cash-count'], after }),

  record('phones', { ...CROWD_FIELDS.phones, after }),
  record('code', { ...CROWD_FIELDS.code, after }),
  record('player', CROWD_FIELDS.player),
  record('player-mark', CROWD_FIELDS['player-mark']),
  record('backs', CROWD_FIELDS.backs),
  record('votes', CROWD_FIELDS.votes),
]);

export type EveningRecord = z.output<typeof recordSchema>;
export type Kind = EveningRecord['kind'];
export type RecordOf<Of extends Kind> = Extract<EveningRecord, { kind: Of }>;
export type Origin = EveningRecord['origin'];

export const DETAILS = ['name', 'team', 'projectorName', 'role', 'doorNote'] as const;
export type Detail = (typeof DETAILS)[number];

type Unwritten<Each> = Each extends { after: infer After }
  ? Omit<Each, 'id' | 'origin' | 'after'> & { readonly after?: After }
  : Omit<Each, 'id' | 'origin'>;

/** A record as a command decides on it. Unless it says otherwise, it has seen all that is stored. */
export type Fact = Unwritten<EveningRecord>;

/** For an id that depends on a name. An id outlasts the erasing of names, so must not spell one. */
export const digestOf = (guestId: string, text: string | null): string =>
  text === null ? '' : fnv1a(guestId + text).toString(36);

/** What two laptops can both do takes its id from its cause, and so counts once. */
export function idOf(fact: Fact, command: string): string {
  switch (fact.kind) {
    case 'cashier':
    case 'donation':
    case 'instalment':
      return command;
    case 'instalment-reversal':
      return `${fact.instalment}/reversal`;
    case 'donation-reversal':
      // Two hosts may choose differently, and one id must never stand for two things.
      return `${fact.donation}/reversal/${fact.chips}`;
    case 'reversal':
      return `${fact.entry}/reversal`;
    case 'guest':
      // An older version could hold one guest under two numbers, or forget their first team.
      return `${fact.guest}/${fact.number}/${digestOf(fact.guest, fact.team)}`;
    case 'code':
      // Two laptops can give one guest a code each, and both outlast a trial run.
      return `${command}/code/${digestOf(fact.guest, fact.code)}/${fact.guest}`;
    case 'player':
    case 'player-mark':
      return `${command}/${fact.kind}/${fact.player}`;
    case 'edit':
      return `${command}/${fact.field}/${fact.item}`;
    case 'order':
      return `${fact.record}/order/${fact.after?.length}/${fact.after?.at(-1) ?? ''}`;
    default:
      return 'guest' in fact ? `${command}/${fact.kind}/${fact.guest}` : `${command}/${fact.kind}`;
  }
}

/** The guest whom it is about, if it is about one. */
export const guestOf = (each: EveningRecord): string | null =>
  'guest' in each ? each.guest : 'donor' in each ? each.donor : null;

/** The guest or the round that it is stored under. */
export function subjectOf(each: EveningRecord): string {
  if ('roundId' in each) return each.roundId;
  if (each.kind === 'edit') return '';
  return guestOf(each) ?? (each.kind === 'round' ? each.round.id : each.origin.round) ?? '';
}

export const ofKind = <Of extends Kind>(
  records: readonly EveningRecord[],
  kind: Of,
): RecordOf<Of>[] => records.filter((each): each is RecordOf<Of> => each.kind === kind);

/** By code unit, which no laptop's language changes. */
export const byId = (a: { id: string }, b: { id: string }): number =>
  Number(a.id > b.id) - Number(a.id < b.id);

/**
 * Why a record is kept without being applied. It is of this laptop's `own-copy` of the evening, and has yet to be
 * compared with the hub's; or it has been, and is `offered`; or its laptop's job does not allow it; or it `failed`.
 */
export type SetAsideReason = 'own-copy' | 'offered' | 'not-allowed' | 'failed';

/** The records of one log that were set aside for one reason. */
export interface SetAsideBatch {
  readonly log: string;
  readonly laptop: string;
  readonly reason: SetAsideReason;
  readonly count: number;
}

/** One evening's records, as they are stored. */
export interface StoredRecords {
  /** In the order that they were stored. */
  all(eveningId: string): EveningRecord[];
  about(eveningId: string, subject: string): EveningRecord[];
  ofKinds(eveningId: string, kinds: readonly Kind[]): EveningRecord[];
  /** The rounds that have had records since a place, which is 0 at first, and the place to go on from. */
  roundsSince(eveningId: string, place: number): { rounds: string[]; place: number };
  get(eveningId: string, recordId: string): EveningRecord | undefined;
  /** Whether a guest has a reversal, or an entry of which `isCorrection` holds. */
  hasCorrection(eveningId: string, guest: string): boolean;
  /** The guests or the rounds that have more than one record of any one of these kinds. */
  repeatedSubjects(eveningId: string, kinds: readonly Kind[]): string[];
  /** The guests who have more than one of what `hasCorrection` looks for. */
  correctedTwice(eveningId: string): string[];
  /** The cashier's entries that put a round right. */
  roundCorrections(eveningId: string): EveningRecord[];
  setAsideBatches(eveningId: string): SetAsideBatch[];
  /** In the order that they came. */
  setAside(eveningId: string, batch: Pick<SetAsideBatch, 'log' | 'reason'>): EveningRecord[];
  /** False only of an evening that is as an older version left it. */
  any(eveningId: string): boolean;
}
