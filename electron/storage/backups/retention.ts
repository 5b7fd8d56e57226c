// A folder of backups: what they are called, and which are kept.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_REASONS, type BackupReason } from '../../contract/safety/backups.ts';
import { discard, DRAFT_ENDING } from '../durable-files.ts';
import type { Log } from '../log.ts';

export interface BackupFile {
  readonly name: string;
  readonly path: string;
  /** Serials give the order of backups. Their times cannot, since a flat battery resets the clock. */
  readonly serial: number;
  readonly at: number;
  readonly reason: BackupReason;
}

const KEPT = { routine: 12, requested: 5, safetyCopies: 5, days: 14 };
const DAY_MS = 24 * 60 * 60_000;
const NAME = /^seven-boxes-(\d+)-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)Z-([a-z]+)\.sqlite$/;

export function backupName(serial: number, at: number, reason: BackupReason): string {
  const time = new Date(at).toISOString().slice(0, 19).replaceAll(':', '-');
  return `seven-boxes-${String(serial).padStart(5, '0')}-${time}Z-${reason}.sqlite`;
}

export const newestFirst = (a: BackupFile, b: BackupFile): number => b.serial - a.serial;

/** Lists a folder's backups, newest first. A folder that is not there has none. */
export async function backupsIn(folder: string): Promise<BackupFile[]> {
  const names = await readdir(folder).catch(() => []);
  return names
    .flatMap((name) => {
      const [, serial, hour, minute, second, why] = NAME.exec(name) ?? [];
      const reason = BACKUP_REASONS.find((known) => known === why);
      const at = Date.parse(`${hour}:${minute}:${second}Z`);
      return reason && !Number.isNaN(at)
        ? [{ name, path: join(folder, name), serial: Number(serial), at, reason }]
        : [];
    })
    .sort(newestFirst);
}

/** Each kind of backup has its own allowance, so that trying restores cannot push out the one being sought. */
export function surplusOf(backups: readonly BackupFile[]): BackupFile[] {
  const madeFor = (...reasons: BackupReason[]): BackupFile[] =>
    backups.filter(({ reason }) => reasons.includes(reason));
  const days = Map.groupBy(backups, ({ at }) => new Date(at).toDateString());
  const isRecent = ({ at }: BackupFile): boolean => Math.abs((backups[0]?.at ?? at) - at) < DAY_MS;
  const kept = new Set([
    ...madeFor('play', 'closing').slice(0, KEPT.routine),
    ...madeFor('request').slice(0, KEPT.requested),
    ...madeFor('upgrade', 'restore', 'file').filter(
      (copy, age) => age < KEPT.safetyCopies || isRecent(copy),
    ),
    ...[...days.values()].slice(0, KEPT.days).map(([last]) => last),
  ]);
  return backups.filter((backup) => !kept.has(backup));
}

/**
 * Removes surplus backups and abandoned drafts, but never the one just made, nor a stranger's file.
 * A file that will not go is left for next time.
 */
export async function prune(folder: string, justMade: string, log: Log): Promise<void> {
  const isDraft = (name: string): boolean =>
    name.includes(DRAFT_ENDING) && NAME.test(name.slice(0, name.indexOf(DRAFT_ENDING)));
  const drafts = (await readdir(folder).catch(() => [])).filter(isDraft);
  const surplus = surplusOf(await backupsIn(folder)).map(({ name }) => name);
  for (const name of [...drafts, ...surplus]) {
    if (name !== justMade && !(await discard(join(folder, name))))
      log.warn(`Could not remove ${join(folder, name)}`);
  }
}
