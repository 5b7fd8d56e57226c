// Slow work on databases' files. In the app it is done on another thread, out of a deal's way.
import { holdings } from './backups/contents.ts';
import { verifiedCopy } from './backups/verified-copy.ts';
import { eraseFrom, sweep } from './erasure/copies.ts';
import { isDamage } from './failures.ts';
import { inspect } from './inspection.ts';
import { moveOut } from './past/move-out.ts';
import { filesListedIn } from './past/moved-evenings.ts';
import { copyPastFiles } from './past/past-files.ts';

/** A damaged backup cannot be restored, so needs none. One that is only out of reach throws. */
function filesNeededBy(backup: string): string[] {
  try {
    return filesListedIn(backup);
  } catch (error) {
    if (isDamage(error)) return [];
    throw error;
  }
}

export const storageJobs = {
  inspect: async (file: string, hurried?: boolean) => inspect(file, hurried),
  holdings: async (files: readonly string[]) => files.map(holdings),
  copy: verifiedCopy,
  eraseFrom: async (...args: Parameters<typeof eraseFrom>) => eraseFrom(...args),
  sweep,
  moveOut,
  copyPastFiles,
  /** The past evenings' files that any of these backups lists. */
  filesListed: async (files: readonly string[]) => [...new Set(files.flatMap(filesNeededBy))],
};
