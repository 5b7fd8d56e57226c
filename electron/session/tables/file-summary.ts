import type { FileSummary } from '../../contract/tables.ts';
import { unsharedPresses } from './additions.ts';
import { tableNumberOf, type EveningFile } from './evening-file.ts';

/** What the host is told of a file before opening it. `ours` is this laptop's copy of that evening. */
export function summaryOf(
  file: EveningFile,
  savedAt: number,
  ours: EveningFile | undefined,
): FileSummary {
  const onTheFelt = file.rounds.find(({ id }) => id === file.own.onTheFelt?.round);
  return {
    title: file.settings.title,
    table: tableNumberOf(file),
    savedAt,
    guests: file.guests.filter(({ mergedInto }) => !mergedInto).length,
    rounds: file.rounds.filter(({ status }) => status === 'settled').length,
    midHand: onTheFelt?.status === 'in-play',
    wouldLose: ours ? unsharedPresses(ours, file).length : 0,
  };
}
