// A round that was finished twice, or put right at two laptops.
import { signed } from '../../contract/figures.ts';
import { tableName } from '../../contract/laptops/views.ts';
import type { Context } from '../change.ts';
import { reverseEntry } from '../chips/cashier.ts';
import type { CashierEntry } from '../chips/tally.ts';
import type { Evening } from '../evening.ts';
import { nameOfOrigin } from '../live/members.ts';
import { ofKind, type EveningRecord, type RecordOf } from '../transfer/records/record.ts';
import { rivalSettlements } from '../transfer/records/rounds.ts';
import {
  accepting,
  areOfSeveralLaptops,
  isAccepted,
  keyOf,
  rivalChoices,
  type DecisionFinder,
  type OpenDecision,
} from './decision.ts';

function finishedTwice(evening: Evening, records: readonly EveningRecord[]): OpenDecision[] {
  const rivals = rivalSettlements(records);
  const wordsFor = ({ round }: RecordOf<'round'>): string =>
    [...Map.groupBy(round.results, ({ guest }) => evening.guests.get(guest).name)]
      .map(([name, results]) => `${name} ${signed(results.reduce((sum, { net }) => sum + net, 0))}`)
      .join(', ');
  const [first] = rivals;
  if (!first || first.round.final || new Set(rivals.map(wordsFor)).size < 2) return [];
  const choices = rivalChoices(evening, rivals, wordsFor, (rival, after) => ({
    note: { kind: 'decision', about: 'round' },
    facts: [{ kind: 'round', round: rival.round, cancels: [], after }],
  }));
  const title = `${nameOfOrigin(evening, first.origin)}, round ${first.round.number}`;
  return [
    {
      key: keyOf(rivals),
      title,
      detail: 'It was finished twice, after a restore, and counts once.',
      choices,
    },
  ];
}

/** For one guest's corrections of one round. */
function putRightTwice(
  evening: Evening,
  entries: readonly CashierEntry[],
  context: Context,
): OpenDecision[] {
  const [{ guest, of = '' }] = entries as [CashierEntry];
  const round = context.history.round(evening.id, of);
  const [key, isVoid] = [keyOf(entries), round?.status !== 'settled'];
  if (!round || !(isVoid || areOfSeveralLaptops(entries)) || isAccepted(evening, key)) return [];
  const reversing = entries.map(({ id, way, amount, origin }) => ({
    key: id,
    words: `Reverse the ${signed(way === 'give' ? amount : -amount)}`,
    note: `Entered at ${nameOfOrigin(evening, origin)}`,
    change: () => reverseEntry(evening, { entry: id }, context),
  }));
  return [
    {
      key,
      title: `${tableName(round.table)}, round ${round.number}`,
      detail: `It was put right for ${evening.guests.get(guest).name} at ${isVoid ? 'one laptop, and taken back at another' : 'two laptops'}.`,
      choices: [...reversing, accepting([key], 'Leave it so', 'round')],
    },
  ];
}

export const roundDecisions: DecisionFinder = (evening, context) => {
  const { id, guests } = evening;
  const { records } = context;
  const corrections = ofKind(records.roundCorrections(id), 'cashier').filter(
    (each) => !records.get(id, `${each.id}/reversal`),
  );
  return [
    ...records
      .repeatedSubjects(id, ['round'])
      .flatMap((round) => finishedTwice(evening, records.about(id, round))),
    ...[
      ...Map.groupBy(corrections, ({ of, guest }) => `${of} ${guests.idOf(guest)}`).values(),
    ].flatMap((entries) => putRightTwice(evening, entries, context)),
  ];
};
