import { advice, failed, good, SEND_THE_REPORT, type Line } from '../line.ts';
import { bytesWords, GIGABYTE, MEGABYTE } from '../measures.ts';

/** An evening needs room for its backups too, and the system takes some as the night goes on. */
const FREE_BYTES = { least: 200 * MEGABYTE, plenty: 2 * GIGABYTE };

export const freeSpace: Line = {
  name: 'Free space',
  doing: 'Looking at the free space.',
  cure: SEND_THE_REPORT,
  async check({ machine, real }) {
    const { freeBytes } = await machine.diskOf(real.dependencies.folder);
    const free = bytesWords(freeBytes);
    if (freeBytes >= FREE_BYTES.plenty) return good(`The disk has ${free} free.`);
    return (freeBytes < FREE_BYTES.least ? failed : advice)(
      `The disk has only ${free} free, and no press can be saved once it is full. Delete or move files until it has ${bytesWords(FREE_BYTES.plenty)}.`,
    );
  },
};
