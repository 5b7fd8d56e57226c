// The slow work on files. In the app it is done on another thread, out of a deal's way.
import type { BookPaper } from '../contract/exports/papers.ts';
import type { ListChoices, ListReading } from '../contract/guest-list/reading.ts';
import { audit } from '../evening/history/audit.ts';
import type { Books } from '../evening/history/books.ts';
import { requireStored } from '../evening/objections.ts';
import { awardsFrom } from '../evening/prizes/awards.ts';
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
  checkBooks: async (file: string, eveningId: string) => fromBooks(file, eveningId, audit),
  awards: async (file: string, eveningId: string) => fromBooks(file, eveningId, awardsFrom),
  async workbook(file: string, eveningId: string, now: number): Promise<Uint8Array> {
    const { workbookFrom } = await import('../files/workbook.ts');
    return fromBooks(file, eveningId, (books) => workbookFrom(books, now));
  },
  paper: async (file: string, eveningId: string, kind: BookPaper['kind'], now: number) =>
    fromBooks(file, eveningId, (books) => paperOf(kind, books, now)),
  async readList(bytes: Uint8Array, choices?: ListChoices): Promise<ListReading> {
    const { readGuestList } = await import('../files/guest-list/read-guest-list.ts');
    return readGuestList(bytes, choices);
  },
};

export type FileJobs = typeof fileJobs;
