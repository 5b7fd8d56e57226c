import type { FileSummary } from '../contract/laptops/files.ts';
import { isListed } from '../core/guests/guest.ts';
import { numbersOfOthers } from '../core/laptops/members.ts';
import { editsWith, NO_EDITS } from '../core/records/edits.ts';
import { roundOnTheFelt, tableNumberOf, type EveningFile } from '../evening/evening-file.ts';
import { recordsIn } from '../evening/older/records.ts';

/** Payouts and cashier's entries that one copy of an evening has, and another has not. */
function countLostWithout(ours: EveningFile, theirs: EveningFile): number {
  const kept = new Set(
    recordsIn(theirs).flatMap((record) => [
      record.id,
      ...(record.kind === 'round' ? record.cancels : []),
    ]),
  );
  const lost = recordsIn(ours).filter(
    (record) =>
      !kept.has(record.id) &&
      (record.kind === 'round'
        ? record.round.status === 'settled'
        : ['guest', 'cashier', 'reversal'].includes(record.kind)),
  );
  return new Set(lost.map(({ origin }) => origin.command)).size;
}

/** What the host is told of a file before opening it. `ours` is this laptop's copy of that evening. */
export function summariseFile(
  file: EveningFile,
  savedAt: number,
  ours: EveningFile | undefined,
  device: string | undefined,
): Omit<FileSummary, 'erased'> {
  return {
    evening: file.id,
    title: file.settings.title,
    table: tableNumberOf(file),
    isMain: file.own.main ?? tableNumberOf(file) === 1,
    taken: numbersOfOthers({ edits: editsWith(NO_EDITS, file.records) }, device),
    savedAt,
    guests: file.guests.filter(isListed).length,
    rounds: file.rounds.filter(({ status, final }) => status === 'settled' && !final).length,
    midHand: roundOnTheFelt(file)?.results === null,
    wouldLose: ours ? countLostWithout(ours, file) : 0,
  };
}
