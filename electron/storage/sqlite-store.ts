import { Refused } from '../contract/refusal.ts';
import { requireStored } from '../core/evening.ts';
import type { Store } from '../evening/store.ts';
import { booksReader } from './books.ts';
import { commitWriter } from './commit-writer.ts';
import { readUpgraded, type Connection } from './database.ts';
import { eraseEvening, eraseRows } from './evening-deletion.ts';
import { eveningReader } from './evening-reader.ts';
import { errorCodeOf, failureWords } from './failures.ts';
import { readAsFile } from './file-reader.ts';
import { storeFile } from './file-writer.ts';
import { storedHistory } from './history.ts';
import {
  moveBack,
  movedEvenings,
  pastEvenings,
  requireFile,
  type MovedEvening,
} from './past/moved-evenings.ts';
import { storedRecords } from './records.ts';
import { keptScores } from './scores.ts';
import { storedUpdates } from './updates.ts';

const logoIn = (database: Connection, id: string): Uint8Array | undefined =>
  database.prepare<[string], Uint8Array>(`SELECT png FROM logos WHERE id = ?`).pluck().get(id);

/** The path of a moved evening's file, if a whole one can be found. */
export type FindFile = (moved: MovedEvening) => string | undefined;

function storeOn(database: Connection, findFile: FindFile): Store {
  const command = database.prepare<[string]>(`SELECT 1 FROM presses WHERE id = ?`);
  const openEvening = database.prepare<[], string>(`
    SELECT id FROM sessions WHERE closed_at IS NULL`);
  const lastShared = database.prepare<[number], string>(`
    SELECT id FROM (SELECT * FROM sessions ORDER BY closed_at DESC LIMIT 1) AS last
    WHERE closed_at > ? AND (live IS NOT NULL OR EXISTS (
      SELECT 1 FROM records WHERE session_id = last.id AND kind = 'edit' AND body ->> 'field' = 'staffKey'))`);
  const load = eveningReader(database);
  const history = storedHistory(database);
  function fileIfMoved(eveningId: string): string | undefined {
    const moved = movedEvenings(database).find(({ id }) => id === eveningId);
    return moved && requireFile(moved, findFile(moved));
  }

  return {
    commit: commitWriter(database),
    atomically: (work) => database.transaction(work).immediate(),
    provisionally(work) {
      // A longer log, of 32 MB, spares copying the same index pages back many times. But a press that
      // had to empty so long a log would be slow.
      database.exec('PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8192');
      try {
        work();
      } finally {
        database.exec('PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 1000');
      }
    },
    adopt(file, replaces = []) {
      for (const id of replaces) eraseRows(database, id);
      storeFile(database, file);
    },
    load(eveningId) {
      const file = fileIfMoved(eveningId);
      if (file) moveBack(database, eveningId, file);
      return requireStored(load(eveningId));
    },
    read(eveningId, look) {
      const file = fileIfMoved(eveningId);
      if (!file) return look(requireStored(load(eveningId)), history);
      return readUpgraded(file, (own) =>
        look(requireStored(eveningReader(own)(eveningId)), storedHistory(own)),
      );
    },
    erase: (eveningId) => eraseEvening(database, eveningId),

    hasApplied: (commandId) => command.get(commandId) !== undefined,
    openEveningId: () => openEvening.pluck().get(),
    lastSharedEveningId: (closedSince) => lastShared.pluck().get(closedSince),
    pastEvenings: () => pastEvenings(database),
    logo(logoId) {
      const moved = movedEvenings(database).find(({ logoIds }) => logoIds.includes(logoId));
      const file = moved && findFile(moved);
      return (
        logoIn(database, logoId) ??
        (file ? readUpgraded(file, (own) => logoIn(own, logoId)) : undefined)
      );
    },
    updates: storedUpdates(database),
    file: (eveningId) => readAsFile(database, eveningId),
    books: (evening) => booksReader(database)(evening),
    history,
    records: storedRecords(database),
    scores: keptScores(database),
  };
}

/** A row from another laptop that breaks a constraint is that file's fault, not this disk's. */
function refuseClashes(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!errorCodeOf(error).startsWith('SQLITE_CONSTRAINT')) throw error;
    throw new Refused(
      'malformed',
      'That file clashes with what this laptop holds, so nothing was taken from it.',
    );
  }
}

export interface SqliteStore extends Store {
  close(): void;
}

/** A store whose failed writes are refusals, and which writes again once the cause has gone. */
export function sqliteStore(
  connect: () => Connection,
  findFile: FindFile = () => undefined,
): SqliteStore {
  let database = connect();
  let plain = storeOn(database, findFile);
  let readOnly = false;

  function reconnect(): void {
    const fresh = connect();
    database.close();
    [database, plain] = [fresh, storeOn(fresh, findFile)];
    Object.assign(store, plain, writes);
  }

  function write<Value>(work: () => Value): Value {
    try {
      // A connection made while the file was read-only stays so, whatever happens to the file.
      if (readOnly) reconnect();
      readOnly = false;
      return work();
    } catch (error) {
      if (!errorCodeOf(error).startsWith('SQLITE_')) throw error;
      readOnly ||= errorCodeOf(error).startsWith('SQLITE_READONLY');
      const message = `That was not saved, because ${failureWords(error)}. Nothing has changed: put that right, and press again.`;
      throw new Refused('not-saved', message);
    }
  }

  const writes: Pick<Store, 'commit' | 'erase' | 'atomically' | 'provisionally' | 'adopt'> = {
    commit: (commit) =>
      write(() =>
        commit.rows.tables.length > 0
          ? refuseClashes(() => plain.commit(commit))
          : plain.commit(commit),
      ),
    erase: (eveningId) => write(() => plain.erase(eveningId)),
    atomically: (work) => write(() => plain.atomically(work)),
    provisionally: (work) => write(() => plain.provisionally(work)),
    adopt: (file, replaces) => refuseClashes(() => plain.adopt(file, replaces)),
  };
  const store: SqliteStore = { ...plain, ...writes, close: () => database.close() };
  return store;
}
