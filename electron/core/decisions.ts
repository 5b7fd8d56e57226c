// The shapes that every kind of decision shares.
import { z } from 'zod';
import type { Choice, Decision } from '../contract/laptops/decisions.ts';
import type { Change } from './change.ts';
import { requireMain, type Evening } from './evening.ts';
import { laptopNameOfOrigin } from './laptops/members.ts';
import { editFact, valueOf, type Edit } from './records/edits.ts';
import { defineField, type Field, type ValueOf } from './records/fields.ts';
import { digestOf, type EveningRecord, type Fact } from './records/record.ts';
import { defineSummary } from './summary.ts';

const DECIDED_WORDS = {
  'set-up': 'a setting that two laptops had changed',
  money: 'money that two laptops had recorded differently',
  prize: 'a prize that two laptops had dealt with differently',
  round: 'a round that two laptops had paid differently',
  namesakes: 'whether guests who were added at two laptops are the same people',
  records: 'to leave out what another laptop had brought',
};

type Decided = keyof typeof DECIDED_WORDS;

export const DECISION_SUMMARIES = {
  decision: defineSummary(
    { about: z.enum(Object.keys(DECIDED_WORDS) as Decided[]) },
    ({ about }) =>
      `The host decided ${about === 'namesakes' || about === 'records' ? '' : 'on '}${DECIDED_WORDS[about]}`,
  ),
};

declare module './summary.ts' {
  interface SummariesByFeature {
    decisions: typeof DECISION_SUMMARIES;
  }
}

/** An `accepted` edit says that the host has seen the decision with that key, and lets things stand. */
export const DECISION_FIELDS = { accepted: defineField(z.literal(true)) };

declare module './records/fields.ts' {
  interface FieldsByFeature {
    decisions: typeof DECISION_FIELDS;
  }
}

export interface OpenChoice extends Choice {
  readonly change: () => Change;
}

export interface OpenDecision extends Decision {
  readonly choices: readonly OpenChoice[];
}

/** The key changes if another record joins the rivals, so that the host never answers for one that they have not seen. */
export const decisionKeyOf = (things: readonly { readonly id: string }[]): string =>
  digestOf(
    '',
    things
      .map(({ id }) => id)
      .sort()
      .join(),
  );

/** Gives a choice for each rival record. Choosing one records it again, as having seen all the others. */
export function rivalChoices<Rival extends EveningRecord>(
  evening: Evening,
  rivals: readonly Rival[],
  wordsFor: (rival: Rival) => string,
  repeat: (rival: Rival, after: string[]) => Change,
): OpenChoice[] {
  return rivals.map((rival, at) => ({
    key: rival.id,
    words: wordsFor(rival),
    note: laptopNameOfOrigin(evening, rival.origin) + (at === 0 ? ', in use' : ''),
    change: () =>
      repeat(
        rival,
        rivals.map(({ id }) => id),
      ),
  }));
}

/** A record's own fields, as the fact that would make it again. */
export const repeatAsFact = (record: EveningRecord, after: readonly string[]): Fact =>
  ({
    ...Object.fromEntries(
      Object.entries(record).filter(([key]) => !['id', 'origin', 'implied'].includes(key)),
    ),
    after,
  }) as Fact;

export const isAccepted = ({ edits }: Evening, key: string): boolean =>
  valueOf(edits, 'accepted', key) === true;

/** The choice that lets everything stand as it is. */
export const acceptChoice = (
  keys: readonly string[],
  words: string,
  about: Decided,
): OpenChoice => ({
  key: 'accept',
  words,
  note: '',
  change: () => ({
    summary: { kind: 'decision', about },
    facts: keys.map((key) => editFact('accepted', true, key)),
  }),
});

export const areOfSeveralLaptops = (records: readonly EveningRecord[]): boolean =>
  new Set(records.map(({ origin }) => origin.table)).size > 1;

/** How the host is asked about a field that two laptops have set differently. */
export interface FieldWording<Value> {
  readonly title: string;
  words(value: NonNullable<Value>, evening: Evening): string;
  /** What `null` is called, if not "None". */
  readonly none?: string;
}

export type FieldWordings = { readonly [Of in Field]?: FieldWording<ValueOf<Of>> };

export const yesOrNo = (title: string): FieldWording<boolean> => ({
  title,
  words: (value) => (value ? 'Yes' : 'No'),
});

/** Only fields that touch chips, money or a prize are asked about. Only the main laptop decides on a prize. */
export const fieldDecisions = (
  evening: Evening,
  about: Decided,
  wordings: FieldWordings,
): OpenDecision[] =>
  Object.entries<FieldWording<unknown>>(wordings).flatMap(([field, wording]) =>
    [...(evening.edits.get(field)?.values() ?? [])].flatMap(({ rivals: all }) => {
      const wordsFor = ({ value }: Edit): string =>
        value === null ? (wording.none ?? 'None') : wording.words(value, evening);
      const rivals = all.filter((each, at) => at === 0 || !each.implied);
      if (new Set(rivals.map(wordsFor)).size < 2) return [];
      const choices = rivalChoices(evening, rivals, wordsFor, (rival) => {
        if (about === 'prize') requireMain(evening, 'That is decided');
        return {
          summary: { kind: 'decision', about },
          facts: [
            repeatAsFact(
              rival,
              all.map(({ id }) => id),
            ),
          ],
        };
      });
      return {
        key: decisionKeyOf(rivals),
        title: wording.title,
        detail: 'Two laptops differ.',
        choices,
      };
    }),
  );
