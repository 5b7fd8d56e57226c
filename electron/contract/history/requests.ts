import { z } from 'zod';
import { question, request, rowLimit } from '../fields.ts';
import type { BooksReport, Newest, Note, RoundLine, RoundStory, StatementLine } from './views.ts';

export const HISTORY_COMMANDS = [
  /** A past round as it lay at one step of its story, or with `null` the scene again. */
  request('show-round', {
    shown: z.strictObject({ round: z.uuid(), step: z.int().min(0) }).nullable(),
  }),
] as const;

export const HISTORY_QUESTIONS = [
  question('rounds', { upTo: z.int().optional(), limit: rowLimit }),
  question('round', { round: z.uuid() }),
  question('statement', { guest: z.uuid(), limit: rowLimit }),
  question('notes', { limit: rowLimit }),
  question('check-books', {}),
] as const;

export interface HistoryAnswers {
  rounds: Newest<RoundLine>;
  round: RoundStory;
  statement: Newest<StatementLine>;
  notes: Newest<Note>;
  'check-books': BooksReport;
}
