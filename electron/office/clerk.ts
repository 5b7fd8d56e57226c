// The slow work on database files. In the app it is done on another thread, out of a deal's way.
import type { BooksReport } from '../contract/history.ts';
import type { Backup } from '../contract/office-view.ts';
import { audit } from '../session/history/audit.ts';
import { booksReader } from '../storage/books.ts';
import { reading } from '../storage/database.ts';
import { eveningReader } from '../storage/evening-reader.ts';
import { holdings, inspect, type Condition } from '../storage/inspection.ts';
import { verifiedCopy } from '../storage/verified-copy.ts';

export interface Clerk {
  inspect(file: string, hurried?: boolean): Promise<Condition>;
  holdings(files: readonly string[]): Promise<Backup['holds'][]>;
  copy(source: string, target: string): Promise<void>;
  checkBooks(file: string, sessionId: string): Promise<BooksReport>;
}

export const clerk: Clerk = {
  inspect: async (file, hurried) => inspect(file, hurried),
  holdings: async (files) => files.map(holdings),
  copy: verifiedCopy,
  checkBooks: async (file, sessionId) =>
    reading(file, (database) => {
      const evening = eveningReader(database)(sessionId);
      if (!evening) throw new Error('The session to be checked is not in the database');
      return audit(booksReader(database)(evening));
    }),
};
