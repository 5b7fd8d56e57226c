// The shapes that every kind of decision shares.
import type { Choice, Decision } from '../../contract/laptops/decisions.ts';
import type { Change, Context } from '../change.ts';
import { edit, valueOf } from '../edits/edits.ts';
import type { Evening } from '../evening.ts';
import type { SummaryOf } from '../history/summary.ts';
import { nameOfOrigin } from '../live/members.ts';
import { digestOf, type EveningRecord, type Fact } from '../transfer/records/record.ts';

export interface OpenChoice extends Choice {
  readonly change: () => Change;
}

export interface OpenDecision extends Decision {
  readonly choices: readonly OpenChoice[];
}

export type DecisionFinder = (evening: Evening, context: Context) => OpenDecision[];

/** It changes if another record joins them, so that the host never answers for one that they have not seen. */
export const keyOf = (things: readonly { readonly id: string }[]): string =>
  digestOf(
    '',
    things
      .map(({ id }) => id)
      .sort()
      .join(),
  );

/** One choice for each rival, of which the first stands meanwhile. Choosing says it again, having seen them all. */
export function rivalChoices<Rival extends EveningRecord>(
  evening: Evening,
  rivals: readonly Rival[],
  wordsFor: (rival: Rival) => string,
  repeat: (rival: Rival, after: string[]) => Change,
): OpenChoice[] {
  return rivals.map((rival, at) => ({
    key: rival.id,
    words: wordsFor(rival),
    note: nameOfOrigin(evening, rival.origin) + (at === 0 ? ', in use' : ''),
    change: () =>
      repeat(
        rival,
        rivals.map(({ id }) => id),
      ),
  }));
}

/** A record's own fields, as the fact that would make it again. */
export const repeated = (record: EveningRecord, after: readonly string[]): Fact =>
  ({
    ...Object.fromEntries(
      Object.entries(record).filter(([key]) => !['id', 'origin', 'implied'].includes(key)),
    ),
    after,
  }) as Fact;

export const isAccepted = ({ edits }: Evening, key: string): boolean =>
  valueOf(edits, 'accepted', key) === true;

/** For things that can all stand as they are. */
export const accepting = (
  keys: readonly string[],
  words: string,
  about: SummaryOf<'decision'>['about'],
): OpenChoice => ({
  key: 'accept',
  words,
  note: '',
  change: () => ({
    note: { kind: 'decision', about },
    facts: keys.map((key) => edit('accepted', true, key)),
  }),
});

export const areOfSeveralLaptops = (records: readonly EveningRecord[]): boolean =>
  new Set(records.map(({ origin }) => origin.table)).size > 1;
