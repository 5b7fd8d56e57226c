// What the dealer's window may ask. A question changes nothing.
import { z } from 'zod';
import type { Backup } from '../views/app-status.ts';
import type { Decision } from '../views/decisions.ts';
import type { CashBox, DonationRow, FundraisingView, ReversalDoubts } from '../views/donations.ts';
import type { Arrivals, BriefGuest } from '../views/door.ts';
import { COLUMN_ROLES, type ListReading } from '../views/guest-list.ts';
import type {
  BooksReport,
  Newest,
  Note,
  RoundLine,
  RoundStory,
  StatementLine,
} from '../views/history.ts';
import type { Adapter, LaptopsPage, MissingLaptop, NearbyEvening } from '../views/laptops.ts';
import type { GuestCode, PhonesPage } from '../views/phones.ts';
import type { AwardView, LineUp, PrizeGiving } from '../views/prizes.ts';
import type { PastImport, Revision } from '../views/revision.ts';
import { DEPENDENCES, type Check } from '../views/running-order.ts';
import type { ChipsAway, FoundGuests, TeamLine } from '../views/standings.ts';
import type { FileSummary, TableLine } from '../views/tables.ts';
import { listedGuests } from './fields.ts';
import { rulesSchema } from './settings.ts';

const limit = z.int().min(1).max(1_000_000);

const place = z.int().min(0);
const columnRole = z.enum(COLUMN_ROLES);
const listChoices = z
  .strictObject({
    encoding: z.string().max(40),
    sheet: place,
    headed: z.boolean(),
    roles: z.record(z.string(), columnRole),
    away: z.record(z.string(), z.array(z.string()).readonly()),
    fixes: z.record(z.string(), z.boolean()),
    marks: z
      .array(
        z.strictObject({ top: place, bottom: place, left: place, right: place, role: columnRole }),
      )
      .max(1_000, { error: 'A sheet can have 1,000 marks. Mark whole rows or columns.' })
      .readonly(),
  })
  .partial();
const bytes = z.instanceof(Uint8Array);

export const questionSchema = z.discriminatedUnion('type', [
  /** By part of a name or a team's, or by a guest number. No text finds everyone, in order of rank. */
  z.strictObject({
    type: z.literal('guests'),
    text: z.string(),
    limit,
    /** Those who are not in yet, or not seated yet, then come first. */
    at: z.enum(['door', 'table']).optional(),
    except: z.uuid().optional(),
  }),
  z.strictObject({ type: z.literal('removable'), text: z.string(), limit }),
  z.strictObject({ type: z.literal('arrivals'), limit }),
  z.strictObject({ type: z.literal('party'), guest: z.uuid() }),
  /** `ticks` are the host's own, by a change's key. */
  z.strictObject({
    type: z.literal('revision'),
    guests: listedGuests,
    ticks: z.record(z.string(), z.boolean()),
  }),
  z.strictObject({ type: z.literal('imports') }),
  z.strictObject({ type: z.literal('rounds'), upTo: z.int().optional(), limit }),
  z.strictObject({ type: z.literal('round'), round: z.uuid() }),
  z.strictObject({ type: z.literal('statement'), guest: z.uuid(), limit }),
  z.strictObject({ type: z.literal('notes'), limit }),
  z.strictObject({ type: z.literal('house-edge'), rules: rulesSchema }),
  z.strictObject({ type: z.literal('teams') }),
  z.strictObject({ type: z.literal('chips-away') }),
  /** The final count that this entry would take the place of, if there is one. */
  z.strictObject({
    type: z.literal('replaced-count'),
    guest: z.uuid(),
    entry: z.enum(['final-count', 'cash-out']),
    amount: z.int(),
  }),
  /** Newest first: all, only the pledges that are `owed`, or only one `donation`. */
  z.strictObject({
    type: z.literal('donations'),
    evening: z.uuid().optional(),
    owed: z.boolean().optional(),
    donation: z.uuid().optional(),
    limit,
  }),
  /** Why no raffle ticket can be sold, to this guest or to anybody, if none can. */
  z.strictObject({ type: z.literal('ticket-objection'), guest: z.uuid().optional() }),
  z.strictObject({ type: z.literal('reversal-doubts'), donation: z.uuid() }),
  z.strictObject({ type: z.literal('cashing-up') }),
  /** Of any evening, open or past. */
  z.strictObject({ type: z.literal('fundraising'), evening: z.uuid() }),
  z.strictObject({ type: z.literal('final-line-up') }),
  z.strictObject({ type: z.literal('checklist') }),
  z.strictObject({ type: z.literal('warnings'), about: z.enum(DEPENDENCES) }),
  z.strictObject({ type: z.literal('decisions') }),
  /** Whether there is any play or money that could be a trial run's. */
  z.strictObject({ type: z.literal('has-been-played') }),
  z.strictObject({ type: z.literal('prizes') }),
  z.strictObject({ type: z.literal('awards') }),
  z.strictObject({ type: z.literal('tables') }),
  z.strictObject({ type: z.literal('phones') }),
  z.strictObject({ type: z.literal('guest-code'), guest: z.uuid() }),
  z.strictObject({ type: z.literal('laptops') }),
  /** Of any evening: the laptops that have yet to sign off. */
  z.strictObject({ type: z.literal('missing-laptops'), evening: z.uuid() }),
  z.strictObject({ type: z.literal('evenings-nearby') }),
  z.strictObject({ type: z.literal('adapters') }),
  z.strictObject({ type: z.literal('guest-list'), bytes, choices: listChoices.optional() }),
  z.strictObject({ type: z.literal('evening-file'), bytes }),
  z.strictObject({ type: z.literal('check-books') }),
  z.strictObject({ type: z.literal('backups') }),
  z.strictObject({ type: z.literal('projector-picture') }),
]);

export type Question = z.output<typeof questionSchema>;
export type QuestionOf<Type extends Question['type']> = Extract<Question, { type: Type }>;

export interface Answers {
  guests: FoundGuests;
  removable: readonly BriefGuest[];
  arrivals: Arrivals;
  party: readonly BriefGuest[];
  revision: Revision;
  imports: readonly PastImport[];
  rounds: Newest<RoundLine>;
  round: RoundStory;
  statement: Newest<StatementLine>;
  notes: Newest<Note>;
  'house-edge': number;
  teams: readonly TeamLine[];
  'chips-away': readonly ChipsAway[];
  'replaced-count': number | null;
  donations: Newest<DonationRow>;
  'reversal-doubts': ReversalDoubts;
  'cashing-up': readonly CashBox[];
  fundraising: FundraisingView | null;
  'ticket-objection': string | null;
  'final-line-up': LineUp;
  checklist: readonly Check[];
  warnings: readonly Check[];
  decisions: readonly Decision[];
  'has-been-played': boolean;
  prizes: PrizeGiving;
  awards: readonly AwardView[];
  tables: readonly TableLine[];
  phones: PhonesPage;
  'guest-code': GuestCode | null;
  laptops: LaptopsPage;
  'missing-laptops': readonly MissingLaptop[];
  'evenings-nearby': readonly NearbyEvening[];
  /** The likeliest first. */
  adapters: { readonly all: readonly Adapter[]; readonly chosen: string | null };
  'guest-list': ListReading;
  'evening-file': FileSummary;
  'check-books': BooksReport;
  backups: readonly Backup[];
  /** Small, as a data URL. */
  'projector-picture': string | null;
}
