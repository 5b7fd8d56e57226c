// Records that have come from another laptop and do not count, unless the host takes them.
import { sentenceCase } from '../../contract/figures.ts';
import type { Change } from '../../core/change.ts';
import { acceptChoice, isAccepted, type OpenDecision } from '../../core/decisions.ts';
import { requireMain } from '../../core/evening.ts';
import type { DecisionFinder } from '../../core/feature.ts';
import { laptopNameOf } from '../../core/laptops/members.ts';
import { addRecords } from '../../core/received-rows.ts';
import type { SetAsideBatch, SetAsideReason } from '../../core/records/stored-records.ts';
import { describeRecords } from './merge-report.ts';

const WHY: Record<Exclude<SetAsideReason, 'own-copy'>, string> = {
  offered: 'They are from its own copy of the evening, which may have been a trial.',
  'not-allowed': 'Its job does not allow that.',
  failed: 'They do not fit what this laptop has, and are tried again as more arrives.',
};

/** The host's decision on a batch holds only for as many records as the batch had then. */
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
    const title = `${sentenceCase(laptopNameOf(evening, laptop))} has brought ${describeRecords(records)}`;
    const detail = `${WHY[reason]} Meanwhile they do not count.`;
    const leave = acceptChoice([key], 'Leave them out', 'records');
    const taking = { key: 'take', words: 'Take them', note: '', change: take };
    return [{ key, title, detail, choices: reason === 'failed' ? [leave] : [taking, leave] }];
  });
