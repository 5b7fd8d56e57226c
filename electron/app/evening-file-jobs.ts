import type { FileSummary } from '../contract/laptops/files.ts';
import { requireStored } from '../core/evening.ts';
import type { EveningFile } from '../evening/evening-file.ts';
import type { Incoming } from '../features/laptops/merge-report.ts';
import { packEvening, unpackEvening } from '../files/evening-archive.ts';
import { readUpgraded } from '../storage/database.ts';
import { fileOf } from '../storage/file-reader.ts';
import { knownOf } from '../storage/records.ts';
import { summariseFile } from '../sync/file-summary.ts';
import { incomingFrom } from '../sync/incoming.ts';
import { withoutNames } from '../sync/without-names.ts';

/** If its evening is among the `nameless`, the file's names are left out. */
function unpacked(bytes: Uint8Array, nameless: readonly string[]): EveningFile {
  const { file } = unpackEvening(bytes);
  return nameless.includes(file.id) ? withoutNames(file) : file;
}

const storedIn = (file: string, eveningId: string): EveningFile | undefined =>
  readUpgraded(file, (database) => fileOf(database, eveningId));

/** `file` is always a database's. */
export const eveningFileJobs = {
  pack: async (file: string, eveningId: string, now: number) =>
    packEvening(requireStored(storedIn(file, eveningId)), now),
  unpack: async (bytes: Uint8Array, nameless: readonly string[]) => unpacked(bytes, nameless),
  async summarise(
    file: string,
    bytes: Uint8Array,
    device: string,
  ): Promise<Omit<FileSummary, 'erased'>> {
    const { file: theirs, savedAt } = unpackEvening(bytes);
    return summariseFile(theirs, savedAt, storedIn(file, theirs.id), device);
  },
  async compare(file: string, bytes: Uint8Array, nameless: readonly string[]): Promise<Incoming> {
    const theirs = unpacked(bytes, nameless);
    const ours = readUpgraded(file, (database) => knownOf(database, theirs.id, theirs.own.table));
    return incomingFrom(ours, theirs);
  },
};
