// A round that was finished twice, once before a restore and once after.
import { signed } from '../../contract/figures.ts';
import { decisionKeyOf, rivalChoices, type OpenDecision } from '../../core/decisions.ts';
import type { Evening } from '../../core/evening.ts';
import type { DecisionFinder } from '../../core/feature.ts';
import { laptopNameOfOrigin } from '../../core/laptops/members.ts';
import type { EveningRecord, RecordOf } from '../../core/records/record.ts';
import { resultsOf, rivalSettlements } from '../../core/records/rounds.ts';
import { shortList } from '../../core/summary.ts';

function finishedTwice(evening: Evening, records: readonly EveningRecord[]): OpenDecision[] {
  const rivals = rivalSettlements(records);
  const netsIn = ({ round }: RecordOf<'round'>): string[] =>
    [...Map.groupBy(resultsOf(round), ({ guest }) => evening.guests.get(guest).name)].map(
      ([name, results]) => `${name} ${signed(results.reduce((sum, { net }) => sum + net, 0))}`,
    );
  const wordsFor = (rival: RecordOf<'round'>): string =>
    rival.round.crowd ? shortList(netsIn(rival)) : netsIn(rival).join(', ');
  const [first] = rivals;
  if (!first || first.round.final || new Set(rivals.map((rival) => netsIn(rival).join())).size < 2)
    return [];
  const choices = rivalChoices(evening, rivals, wordsFor, (rival, after) => ({
    summary: { kind: 'decision', about: 'round' },
    facts: [{ kind: 'round', round: rival.round, cancels: [], after }],
  }));
  const title = `${laptopNameOfOrigin(evening, first.origin)}, round ${first.round.number}`;
  return [
    {
      key: decisionKeyOf(rivals),
      title,
      detail: 'It was finished twice, after a restore, and counts once.',
      choices,
    },
  ];
}

export const roundDecisions: DecisionFinder = (evening, { records }) =>
  records
    .repeatedSubjects(evening.id, ['round'])
    .flatMap((round) => finishedTwice(evening, records.about(evening.id, round)));
