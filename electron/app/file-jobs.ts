// The slow work on files. In the app it is done on another thread, out of a deal's way.
import type { BookPaper } from '../contract/exports/papers.ts';
import type { ListChoices, ListReading } from '../contract/guest-list/reading.ts';
import type { Books } from '../core/books.ts';
import { requireStored } from '../core/evening.ts';
import { FEATURES } from '../evening/features.ts';
import { checkBooks } from '../features/history/check-books.ts';
import { awardsFrom } from '../features/prizes/awards.ts';
import { paperOf } from '../files/papers.ts';
import { booksReader } from '../storage/books.ts';
import { readUpgraded } from '../storage/database.ts';
import { eveningReader } from '../storage/evening-reader.ts';
import { storageJobs } from '../storage/jobs.ts';
import { eveningFileJobs } from './evening-file-jobs.ts';

const fromBooks = <Value>(file: string, eveningId: string, work: (books: Books) => Value): Value =>
  readUpgraded(file, (database) =>
    work(booksReader(database)(requireStored(eveningReader(database)(eveningId)))),
  );

/**
 * `file` is always a database's. The spreadsheet libraries are loaded only when wanted, since each
 * job starts a thread afresh.
 */
export const fileJobs = {
  ...storageJobs,
  ...eveningFileJobs,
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
