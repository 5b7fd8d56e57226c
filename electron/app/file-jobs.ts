// The slow work on files. In the app it is done on another thread, out of a deal's way.
import type { BookPaper } from '../contract/exports/papers.ts';
import type { ListChoices, ListReading } from '../contract/guest-list/reading.ts';
import type { FileSummary } from '../contract/laptops/files.ts';
import type { Books } from '../core/books.ts';
import { requireStored } from '../core/evening.ts';
import type { EveningFile } from '../evening/evening-file.ts';
import { FEATURES } from '../evening/features.ts';
import { checkBooks } from '../features/history/check-books.ts';
import type { Incoming } from '../features/laptops/merge-report.ts';
import { awardsFrom } from '../features/prizes/awards.ts';
import { packEvening, unpackEvening } from '../files/evening-archive.ts';
import { paperOf } from '../files/papers.ts';
import { booksReader } from '../storage/books.ts';
import { readUpgraded } from '../storage/database.ts';
import { eveningReader } from '../storage/evening-reader.ts';
import { readAsFile } from '../storage/file-reader.ts';
import { storageJobs } from '../storage/jobs.ts';
import { readKnown } from '../storage/records.ts';
import { summariseFile } from '../sync/file-summary.ts';
import { incomingFrom } from '../sync/incoming.ts';
import { withoutNames } from '../sync/without-names.ts';

/** If its evening is among the `nameless`, the file's names are left out. */
function unpack(bytes: Uint8Array, nameless: readonly string[]): EveningFile {
  const { file } = unpackEvening(bytes);
  return nameless.includes(file.id) ? withoutNames(file) : file;
}

const storedIn = (file: string, eveningId: string): EveningFile | undefined =>
  readUpgraded(file, (database) => readAsFile(database, eveningId));

const fromBooks = <Value>(file: string, eveningId: string, work: (books: Books) => Value): Value =>
  readUpgraded(file, (database) =>
    work(booksReader(database)(requireStored(eveningReader(database)(eveningId)))),
  );

/**
 * Each `file` is a database's path. The spreadsheet library is loaded only when wanted, since each job starts a
 * thread afresh.
 */
export const fileJobs = {
  ...storageJobs,

  pack: async (file: string, eveningId: string, now: number) =>
    packEvening(requireStored(storedIn(file, eveningId)), now),
  unpack: async (bytes: Uint8Array, nameless: readonly string[]) => unpack(bytes, nameless),
  async summarise(
    file: string,
    bytes: Uint8Array,
    device: string,
  ): Promise<Omit<FileSummary, 'erased'>> {
    const { file: theirs, savedAt } = unpackEvening(bytes);
    return summariseFile(theirs, savedAt, storedIn(file, theirs.id), device);
  },
  async compare(file: string, bytes: Uint8Array, nameless: readonly string[]): Promise<Incoming> {
    const theirs = unpack(bytes, nameless);
    const ours = readUpgraded(file, (database) => readKnown(database, theirs.id, theirs.own.table));
    return incomingFrom(ours, theirs);
  },
  checkBooks: async (file: string, eveningId: string) =>
    fromBooks(file, eveningId, (books) => checkBooks(books, FEATURES)),
  awards: async (file: string, eveningId: string) => fromBooks(file, eveningId, awardsFrom),
  async workbook(file: string, eveningId: string, now: number): Promise<Uint8Array> {
    const { sheetsOf } = await import('../files/workbook.ts');
    const { workbookOf } = await import('../files/xlsx.ts');
    return workbookOf(fromBooks(file, eveningId, (books) => sheetsOf(books, now)));
  },
  paper: async (file: string, eveningId: string, kind: BookPaper['kind'], now: number) =>
    fromBooks(file, eveningId, (books) => paperOf(kind, books, now)),
  async readList(bytes: Uint8Array, choices?: ListChoices): Promise<ListReading> {
    const { readGuestList } = await import('../files/guest-list/read-guest-list.ts');
    return readGuestList(bytes, choices);
  },
};

export type FileJobs = typeof fileJobs;
