// A folder of backups: what they are called, and which are kept.
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_REASONS, type BackupReason } from '../contract/office-view.ts';
import { DRAFT_ENDING } from '../storage/verified-copy.ts';

export interface Shelved {
  readonly name: string;
  readonly path: string;
  /** The order in which they were made. The time cannot say: a flat battery resets the clock. */
  readonly serial: number;
  readonly at: number;
  readonly reason: BackupReason;
}

const KEPT = { latest: 12, days: 14, safetyCopies: 5 };
const NAME = /^seven-boxes-(\d+)-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)Z-([a-z]+)\.sqlite$/;

export function backupName(serial: number, at: number, reason: BackupReason): string {
  const time = new Date(at).toISOString().slice(0, 19).replaceAll(':', '-');
  return `seven-boxes-${String(serial).padStart(5, '0')}-${time}Z-${reason}.sqlite`;
}

export const newestFirst = (a: Shelved, b: Shelved): number => b.serial - a.serial;

/** Newest first. A folder that is not there is an empty shelf. */
export async function shelvedIn(folder: string): Promise<Shelved[]> {
  const names = await readdir(folder).catch(() => []);
  return names
    .flatMap((name) => {
      const [, serial, hour, minute, second, why] = NAME.exec(name) ?? [];
      const reason = BACKUP_REASONS.find((each) => each === why);
      const at = Date.parse(`${hour}:${minute}:${second}Z`);
      return reason && !Number.isNaN(at)
        ? [{ name, path: join(folder, name), serial: Number(serial), at, reason }]
        : [];
    })
    .sort(newestFirst);
}

/** All but the latest few, the last of each recent day of use, and the latest safety copies. */
export function surplus(shelf: readonly Shelved[]): Shelved[] {
  const days = Map.groupBy(shelf, ({ at }) => new Date(at).toDateString());
  const safetyCopies = shelf.filter(({ reason }) => reason === 'upgrade' || reason === 'restore');
  const kept = new Set([
    ...shelf.slice(0, KEPT.latest),
    ...[...days.values()].slice(0, KEPT.days).map(([last]) => last),
    ...safetyCopies.slice(0, KEPT.safetyCopies),
  ]);
  return shelf.filter((backup) => !kept.has(backup));
}

/** Removes surplus backups and abandoned drafts, and never a file that is not ours. */
export async function prune(folder: string): Promise<void> {
  const isDraft = (name: string): boolean =>
    name.includes(DRAFT_ENDING) && NAME.test(name.slice(0, name.indexOf(DRAFT_ENDING)));
  const drafts = (await readdir(folder)).filter(isDraft);
  for (const name of [...drafts, ...surplus(await shelvedIn(folder)).map((each) => each.name)]) {
    await rm(join(folder, name), { force: true });
  }
}
