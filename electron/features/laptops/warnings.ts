import { listWords } from '../../contract/figures.ts';
import { decisionsWords } from '../../contract/laptops/decisions.ts';
import type { TableLine } from '../../contract/laptops/files.ts';
import { tableName } from '../../contract/laptops/views.ts';
import { isApart, isMain, type Evening } from '../../core/evening.ts';
import type { Warning } from '../../core/feature.ts';
import type { History } from '../../core/history.ts';
import { laptopsOf, staffOf } from '../../core/laptops/members.ts';
import { check, warnIf } from '../../core/warnings.ts';
import { openDecisions } from './decisions.ts';
import { hasBeenPlayed } from './trial.ts';

declare module '../../core/history.ts' {
  interface History {
    /** The numbers of the tables that have been merged here since this one last dealt, outside a final. */
    mergedSinceLatestDeal(laptopId: string): number[];
  }
}

/** A staff device is stored as a table too, but has nothing to merge. */
export function laptopsTables(evening: Evening, history: History): TableLine[] {
  const staff = staffOf(evening).map(({ number }) => number);
  return history.tables(evening.id).filter(({ number }) => !staff.includes(number));
}

/** A table is up to date if it has been merged since this one last dealt. */
export const tablesMerged: Warning = (evening, { history }) => {
  if (!isMain(evening)) return [];
  // A laptop that has been live sends its own play, or is named as missing.
  const live = laptopsOf(evening).filter(({ job }) => job);
  const near = [evening.ownLaptop, ...live].map(({ number }) => number);
  const tables = laptopsTables(evening, history).map(({ number }) => number);
  const others = new Set(tables.filter((number) => !near.includes(number)));
  if (others.size === 0) {
    const isSaved =
      evening.edits.has('filesSaved') || history.latestCommand(evening.ownLaptop.id, ['save-file']);
    const words = 'A file was saved for another laptop, and no table has been merged';
    return warnIf(isSaved, words, 'tables');
  }
  const fresh = history.mergedSinceLatestDeal(evening.ownLaptop.id);
  const stale = [...others].filter((number) => !fresh.includes(number)).map(tableName);
  const which = `${listWords(stale)} ${stale.length > 1 ? 'have' : 'has'}`;
  const missing = stale.length > 0 && `${which} not been merged since the last hand`;
  return [check('Every table is merged', missing, 'tables')];
};

export const allDecided: Warning = (evening, context) => {
  const { length } = isMain(evening) ? openDecisions(evening, context) : [];
  return warnIf(length > 0, decisionsWords(length), 'decisions');
};

export const noTrialRun: Warning = (evening, context) =>
  warnIf(
    isMain(evening) && hasBeenPlayed(evening, {}, context),
    'There is play or money already. If that was a trial, clear it',
    'trial',
  );

export const fileSaved: Warning = (evening, { history }) => {
  if (!isApart(evening)) return [];
  const latest = history.latestCommand(evening.ownLaptop.id, ['deal', 'save-file']);
  const missing = 'Save this table’s file, and merge it on the main laptop';
  return [check('This table’s file is saved', latest?.type !== 'save-file' && missing, 'tables')];
};
