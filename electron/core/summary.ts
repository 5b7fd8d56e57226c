// What a command did, as kinds, ids and numbers. The sentence is made when it is shown, so that a
// guest goes by their present name.
import { z } from 'zod';
import { listWords } from '../contract/figures.ts';
import type { Settings } from '../contract/settings.ts';
import type { GuestBook } from './guests/guest-book.ts';
import type { GuestRow } from './guests/guest.ts';
import type { OneOf } from './kinds.ts';

export interface Names {
  /** The guest as they are called now. A file's summary may name a guest whom the file does not have. */
  guest(id: string): Pick<GuestRow, 'name' | 'number'>;
  /** The name, with whatever tells its guest from a namesake. */
  distinctName(id: string): string;
  /** A duplicate's own name and number, rather than those of the guest who was kept. */
  row(id: string): Pick<GuestRow, 'name' | 'number'>;
  /** The distinct name of the summary's `guest`, if it has one. */
  readonly name: string;
  readonly title: string;
}

export interface SummaryDeclaration<Shape extends z.ZodRawShape = z.ZodRawShape> {
  readonly fields: Shape;
  words(summary: z.output<z.ZodObject<Shape>>, names: Names): string;
}

export const defineSummary = <Shape extends z.ZodRawShape>(
  fields: Shape,
  words: SummaryDeclaration<Shape>['words'],
): SummaryDeclaration<Shape> => ({ fields, words });

export const summaryText = z.string().max(2000);

/** Each feature adds its table of summaries with `declare module`. */
export interface SummariesByFeature {}

export type Summary = OneOf<SummariesByFeature[keyof SummariesByFeature]>;
export type SummaryOf<Kind extends Summary['kind']> = Extract<Summary, { kind: Kind }>;
/** Older versions stored the sentence itself. An empty one is no summary. */
export type StoredSummary = Summary | string;

type Declarations = Readonly<Record<string, SummaryDeclaration>>;

/** Words a summary by one table of declarations. An undo's summary uses it for the summary that it holds. */
export const wordsAmong = (
  declarations: Declarations,
  summary: { kind: string; guest?: unknown } | string,
  names: Names,
): string =>
  typeof summary === 'string'
    ? summary
    : (declarations[summary.kind]?.words(summary, {
        ...names,
        name: typeof summary.guest === 'string' ? names.distinctName(summary.guest) : '',
      }) ?? '');

const UNKNOWN = { name: 'A guest', number: 0 };

export function summaryWords(
  declarations: Declarations,
  summary: StoredSummary,
  { guests, settings }: { guests: GuestBook; settings: Settings },
): string {
  const row: Names['row'] = (id) => guests.row(id) ?? UNKNOWN;
  return wordsAmong(declarations, summary, {
    row,
    guest: (id) => row(guests.idOf(id)),
    distinctName: (id) => (guests.row(id) ? guests.distinctName(guests.get(id)) : UNKNOWN.name),
    name: '',
    title: settings.title,
  });
}

export const nameWithNumber = ({ name, number }: Pick<GuestRow, 'name' | 'number'>): string =>
  `${name} (guest ${number})`;

export const MOST_NAMED = 3;

/** "Ada, Ben, Cy and 4 more". */
export function shortList(items: readonly string[]): string {
  const more = items.length > MOST_NAMED ? [`${items.length - MOST_NAMED} more`] : [];
  return listWords([...items.slice(0, MOST_NAMED), ...more]);
}
