// A backup and a restore, on this laptop's disk and on the host's stick.
import { Refused } from '../../../contract/refusal.ts';
import { isThere } from '../../../storage/backups/mount-points.ts';
import { orBlockedByWindows } from '../../../storage/failures.ts';
import { advice, failed, good, type Line } from '../line.ts';
import { bytesWords, MEGABYTE } from '../measures.ts';
import { makeFolderOnStick } from '../scraps.ts';
import type { Scratch } from '../scratch.ts';
import { MEND_THE_DISK } from './saving.ts';

const STICKS_LEAST_BYTES = 200 * MEGABYTE;

const unwritable = (error?: unknown): Refused =>
  new Refused(
    'not-saved',
    `The stick cannot be written to: it may be full or read-only${orBlockedByWindows(error)}.`,
  );

/** Changes the evening, and sees that its latest backup in that place changes it back. */
async function restoreLatest(scratch: Scratch, place: 'disk' | 'stick'): Promise<void> {
  const files = await scratch.app.backups.files();
  const backup = files.find(({ second }) => second === (place === 'stick'));
  const isRestored =
    backup &&
    (await scratch.keepsTotals(async () => {
      await scratch.topUp();
      await scratch.send({ type: 'restore' }, backup.path);
    }));
  if (!isRestored)
    throw new Refused('fault', `The backup on the ${place} did not bring the evening back.`);
}

export const backups: Line = {
  name: 'Backups',
  doing: 'Backing up, and restoring.',
  cure: MEND_THE_DISK,
  async check({ scratch: open }) {
    const scratch = await open();
    await scratch.send({ type: 'back-up-now' });
    await restoreLatest(scratch, 'disk');
    return good('A backup was made on this laptop and restored, with every chip in place.');
  },
};

export const stick: Line = {
  name: 'The backup stick',
  doing: 'Backing up to the stick, and restoring from it.',
  cure: 'Try another socket, or choose another stick under Safety.',
  async check({ real, machine, scratch: open, wait }) {
    await real.backups.findSecondFolder();
    const { secondFolder } = real.backups.view;
    if (!secondFolder)
      return advice(
        'No stick is chosen, so the backups would be lost with the laptop. Plug one in, and choose it under Safety.',
      );
    if (!(await isThere(secondFolder)))
      return failed('The stick is not there. Plug it in, or choose another under Safety.');

    const scratch = await open();
    await wait(0);
    const folder = await makeFolderOnStick(real.dependencies.folder, secondFolder).catch(
      (error: unknown) => Promise.reject(unwritable(error)),
    );
    await scratch.send({ type: 'choose-second-folder' }, folder);
    if (scratch.app.backups.view.warning) throw unwritable();
    await restoreLatest(scratch, 'stick');

    const [own, other] = await Promise.all([
      machine.diskOf(real.dependencies.folder),
      machine.diskOf(secondFolder),
    ]);
    const free = bytesWords(other.freeBytes);
    if (own.id === other.id)
      return advice(
        'The second folder works, but it is on this laptop’s own disk. Choose one on a stick, under Safety.',
      );
    return other.freeBytes < STICKS_LEAST_BYTES
      ? advice(
          `The stick works, but has only ${free} free. Make room on it, or choose another under Safety.`,
        )
      : good(`A backup was copied to the stick and restored from it. It has ${free} free.`);
  },
};
