// Slow work on databases' files, which the app does on another thread, out of a deal's way.
import { latestEveningIn } from './backups/latest-evening.ts';
import { copyAndVerify } from './backups/verified-copy.ts';
import { eraseFrom, eraseFromFolders } from './erasure/copies.ts';
import { isDamage } from './failures.ts';
import { inspect } from './inspection.ts';
import { moveOut } from './past/move-out.ts';
import { filesListedIn } from './past/moved-evenings.ts';
import { copyPastFiles } from './past/past-files.ts';

/** A damaged backup cannot be restored, so needs no files. A backup that is only out of reach throws. */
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
  latestEveningsIn: async (files: readonly string[]) => files.map(latestEveningIn),
  copy: copyAndVerify,
  eraseFrom: async (...args: Parameters<typeof eraseFrom>) => eraseFrom(...args),
  eraseFromFolders,
  moveOut,
  copyPastFiles,
  filesListed: async (files: readonly string[]) => [...new Set(files.flatMap(filesNeededBy))],
};
