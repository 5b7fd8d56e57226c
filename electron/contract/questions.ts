// What the dealer's window may ask. A question changes nothing.
import { z } from 'zod';
import type { BooksReport, Newest, Note, RoundLine, RoundStory, StatementLine } from './history.ts';
import type { Backup } from './office-view.ts';
import type { FoundGuests } from './standings.ts';

const limit = z.int().min(1).max(1_000_000);

export const questionSchema = z.discriminatedUnion('type', [
  /** By part of a name or a guest number. No text finds everyone, in order of rank. */
  z.strictObject({ type: z.literal('guests'), text: z.string(), limit }),
  z.strictObject({ type: z.literal('rounds'), upTo: z.int().optional(), limit }),
  z.strictObject({ type: z.literal('round'), round: z.uuid() }),
  z.strictObject({ type: z.literal('statement'), guest: z.uuid(), limit }),
  z.strictObject({ type: z.literal('notes'), limit }),
  z.strictObject({ type: z.literal('check-books') }),
  z.strictObject({ type: z.literal('backups') }),
]);

export type Question = z.output<typeof questionSchema>;
export type QuestionOf<Type extends Question['type']> = Extract<Question, { type: Type }>;

export interface Answers {
  guests: FoundGuests;
  rounds: Newest<RoundLine>;
  round: RoundStory;
  statement: Newest<StatementLine>;
  notes: Newest<Note>;
  'check-books': BooksReport;
  backups: readonly Backup[];
}
