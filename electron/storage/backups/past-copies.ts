// The copies of past evenings' files that stand beside a folder of backups.
import { join } from 'node:path';
import type { StorageContext } from '../context.ts';
import { discard } from '../durable-files.ts';
import { PAST_FOLDER, pastFilesIn } from '../past/past-files.ts';
import { backupsIn } from './retention.ts';

/** Copies the `listed` files that `folder` lacks. Usually none is lacking, and no thread is started. */
export async function copyPastEvenings(
  { fileJobs, log }: StorageContext,
  listed: readonly string[],
  sources: readonly string[],
  folder: string,
): Promise<void> {
  const target = join(folder, PAST_FOLDER);
  const held = new Set(await pastFilesIn(target));
  const available = new Set((await Promise.all(sources.map(pastFilesIn))).flat());
  const wanted = listed.filter((name) => !held.has(name) && available.has(name));
  if (wanted.length === 0) return;
  for (const name of await fileJobs.copyPastFiles(wanted, sources, target))
    log.warn(`Could not back up ${name}: it is damaged or unreadable`);
}

/** Removes the copies that no backup in `folder` lists, and never throws. `listed` is the latest backup's list. */
export async function prunePastEvenings(
  { fileJobs, log }: StorageContext,
  listed: readonly string[],
  folder: string,
): Promise<void> {
  try {
    const copies = join(folder, PAST_FOLDER);
    const others = (await pastFilesIn(copies)).filter((name) => !listed.includes(name));
    if (others.length === 0) return;
    const backups = (await backupsIn(folder)).map(({ path }) => path);
    // The latest backup is there, so a folder that shows none could not be read.
    if (backups.length === 0) return;
    const kept = new Set(await fileJobs.filesListed(backups));
    for (const name of others) if (!kept.has(name)) await discard(join(copies, name));
  } catch (error) {
    log.warn(`Could not prune the past evenings in ${folder}`, error);
  }
}
