// Records that have come from another laptop and do not count, unless the host takes them.
import { counted, sentenceCase } from '../../contract/figures.ts';
import { money } from '../../contract/money.ts';
import type { Change } from '../change.ts';
import { nameOf } from '../live/members.ts';
import { requireMain } from '../objections.ts';
import { addRecords } from '../transfer/receiving.ts';
import {
  ofKind,
  type EveningRecord,
  type RecordOf,
  type SetAsideBatch,
  type SetAsideReason,
} from '../transfer/records/record.ts';
import { accepting, isAccepted, type DecisionFinder, type OpenDecision } from './decision.ts';

const list = new Intl.ListFormat('en-GB');

/** "3 rounds and 2 donations, of £1,000". */
function contentsWords(records: readonly EveningRecord[]): string {
  const rounds = new Set(ofKind(records, 'round').map(({ round }) => round.id)).size;
  const donations = [
    ...Map.groupBy(ofKind(records, 'donation'), ({ currency }) => currency.code).values(),
  ].map((theirs) => {
    const [{ currency }] = theirs as [RecordOf<'donation'>];
    const total = theirs.reduce((sum, { amount }) => sum + amount, 0);
    return `${money(total, currency)} in ${counted(theirs.length, 'donation')}`;
  });
  const draws = ofKind(records, 'edit').filter(({ field }) => field === 'draws').length;
  const parts = [
    ...(rounds > 0 ? [counted(rounds, 'round')] : []),
    ...donations,
    ...(
      [
        [ofKind(records, 'guest').length, 'guest', 'guests'],
        [ofKind(records, 'cashier').length, 'cashier’s entry', 'cashier’s entries'],
        [draws, 'raffle draw', 'raffle draws'],
      ] as const
    ).flatMap(([count, one, many]) => (count > 0 ? counted(count, one, many) : [])),
  ];
  return parts.length > 0 ? list.format(parts) : counted(records.length, 'change');
}

const WHY: Record<Exclude<SetAsideReason, 'own-copy'>, string> = {
  offered: 'They are from its own copy of the evening, which may have been a trial.',
  'not-allowed': 'Its job does not allow that.',
  failed: 'They do not fit what this laptop has, and are tried again as more arrives.',
};

/** The host's word on it holds only for as many records as it had then. */
export const batchKey = ({ log, reason, count }: SetAsideBatch): string =>
  `${log} ${reason} ${count}`;

export const setAsideDecisions: DecisionFinder = (evening, context) =>
  context.records.setAsideBatches(evening.id).flatMap((batch): OpenDecision[] => {
    const [key, { reason, laptop }] = [batchKey(batch), batch];
    if (reason === 'own-copy' || isAccepted(evening, key)) return [];
    const records = context.records.setAside(evening.id, batch);
    function take(): Change {
      requireMain(evening, 'That is decided');
      return addRecords(evening, { records }, context);
    }
    return [
      {
        key,
        title: `${sentenceCase(nameOf(evening, laptop))} has brought ${contentsWords(records)}`,
        detail: `${WHY[reason]} Meanwhile they do not count.`,
        choices: [
          ...(reason === 'failed'
            ? []
            : [{ key: 'take', words: 'Take them', note: '', change: take }]),
          accepting([key], 'Leave them out', 'records'),
        ],
      },
    ];
  });
