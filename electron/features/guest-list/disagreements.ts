// Where two laptops said different things of one guest, and neither had seen the other's.
import { sumOf } from '../../contract/lists.ts';
import type { Change } from '../../core/change.ts';
import { decisionKeyOf, rivalChoices, type OpenDecision } from '../../core/decisions.ts';
import type { Evening } from '../../core/evening.ts';
import type { DecisionFinder } from '../../core/feature.ts';
import { latestEdits, recordsOfGuest } from '../../core/guests/details.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { DETAILS, type Detail } from '../../core/guests/records.ts';
import type { EveningRecord, Fact, RecordOf } from '../../core/records/record.ts';
import { mayCountOtherChips, tallyOf } from '../cashier/index.ts';
import { distinctGuests } from './removal.ts';
import { choiceWords, SUBJECT_WORDS } from './summaries.ts';

type Rival = RecordOf<Detail | 'cashier'>;

const valueIn = (rival: Rival): number | string | null =>
  rival.kind === 'cashier' ? rival.amount : rival.value;

interface Disagreement {
  /** The first rival stands until the host decides. */
  readonly rivals: readonly Rival[];
  /** What final counts come to, if they may be of different chips. */
  readonly together: number | null;
}

function findDisagreements(guest: string, records: readonly EveningRecord[]): Disagreement[] {
  const counts = tallyOf(records).counts.map((rivals) => ({
    rivals,
    together:
      rivals.length > 1 && mayCountOtherChips(rivals, records)
        ? sumOf(rivals, ({ amount }) => amount)
        : null,
  }));
  const edits = DETAILS.map((detail) => ({
    rivals: latestEdits(records, guest, detail),
    together: null,
  }));
  return [...counts, ...edits].filter(
    ({ rivals, together }: Disagreement) => together || new Set(rivals.map(valueIn)).size > 1,
  );
}

function chooseRival(guest: string, rival: Rival, after: string[]): Change {
  const fact =
    rival.kind === 'cashier'
      ? { kind: 'cashier', type: 'final-count', amount: rival.amount }
      : { kind: rival.kind, value: rival.value };
  return {
    summary: { kind: 'choose', guest, subject: rival.kind, value: valueIn(rival) },
    facts: [{ ...fact, guest: rival.guest, after } as Fact],
  };
}

function decisionOn(
  evening: Evening,
  { id, name, number }: Guest,
  { rivals, together }: Disagreement,
): OpenDecision {
  const [first] = rivals as [Rival];
  const wordsFor = (rival: Rival): string =>
    choiceWords({ subject: rival.kind, value: valueIn(rival) });
  const after = rivals.map((rival) => rival.id);
  const added = together && first.kind === 'cashier' ? [{ ...first, amount: together }] : [];
  return {
    key: decisionKeyOf(rivals),
    title: `${name}’s ${SUBJECT_WORDS[first.kind]}`,
    detail: `Guest ${number}. Two laptops differ.`,
    choices: [
      ...rivalChoices(evening, rivals, wordsFor, (rival) => chooseRival(id, rival, after)),
      ...added.map((sum) => ({
        key: 'together',
        words: wordsFor(sum),
        note: 'Added up',
        change: () => chooseRival(id, sum, after),
      })),
    ],
  };
}

/** Only the few guests who could have a disagreement are read. */
export const guestDecisions: DecisionFinder = (evening, { records }) => {
  const { id, guests } = evening;
  const suspects = [
    ...records.correctedTwice(id),
    ...records.repeatedSubjects(id, DETAILS),
    ...guests.duplicates().map((duplicate) => duplicate.id),
  ];
  return distinctGuests(evening, suspects)
    .sort((a, b) => a.number - b.number)
    .flatMap((guest) =>
      findDisagreements(guest.id, recordsOfGuest(evening, guest.id, records)).map((disagreement) =>
        decisionOn(evening, guest, disagreement),
      ),
    );
};
