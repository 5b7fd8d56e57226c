import type { GuestRow } from '../core/guests/guest.ts';
import type { EveningRecord } from '../core/records/record.ts';
import type { SetAsideBatch, StoredRecords } from '../core/records/stored-records.ts';
import type { Known } from '../sync/incoming.ts';
import type { Connection } from './database.ts';
import { GUEST_COLUMNS } from './rows.ts';

export const recordFrom = (body: string): EveningRecord => JSON.parse(body) as EveningRecord;

const CORRECTIONS = `records INDEXED BY corrections_by_subject WHERE session_id = ? AND (kind = 'reversal'
  OR kind = 'cashier' AND body ->> 'type' IN ('take-back-top-up', 'final-count', 'cash-out'))`;

export function storedRecords(database: Connection): StoredRecords {
  function selectColumn(sql: string): (...params: string[]) => string[] {
    const query = database.prepare<string[], string>(sql).pluck();
    return (...params) => query.all(...params);
  }
  function selectRecords(from: string): (...params: string[]) => EveningRecord[] {
    const bodies = selectColumn(`SELECT body FROM ${from}`);
    return (...params) => bodies(...params).map(recordFrom);
  }
  const withId = selectRecords(`records WHERE session_id = ? AND id = ?`);
  const ofKind = selectRecords(`records WHERE session_id = ? AND kind = ?`);
  const ofKindsAbout = selectRecords(`
    records WHERE session_id = ? AND subject = ? AND +kind IN (SELECT value FROM json_each(?))`);
  const setAside = selectRecords(`
    set_aside WHERE session_id = ? AND log = ? AND reason = ? ORDER BY rowid`);
  const repeated = selectColumn(`
    SELECT subject FROM records INDEXED BY records_by_kind WHERE session_id = ? AND kind = ?
    GROUP BY subject HAVING count(*) > 1`);
  const any = database.prepare<[string]>(`SELECT 1 FROM records WHERE session_id = ? LIMIT 1`);
  const correction = database.prepare(`SELECT 1 FROM ${CORRECTIONS} AND subject = ?`);
  const batches = database.prepare<[string], SetAsideBatch>(`
    SELECT log, laptop, reason, count(*) AS count FROM set_aside WHERE session_id = ? GROUP BY log, reason`);

  return {
    all: selectRecords(`records WHERE session_id = ? ORDER BY position`),
    about: selectRecords(`records WHERE session_id = ? AND subject = ?`),
    ofKinds: (eveningId, kinds) => kinds.flatMap((kind) => ofKind(eveningId, kind)),
    ofKindsAbout: (eveningId, kinds, subject) =>
      ofKindsAbout(eveningId, subject, JSON.stringify(kinds)),
    get: (eveningId, recordId) => withId(eveningId, recordId)[0],
    hasCorrection: (eveningId, guest) => correction.get(eveningId, guest) !== undefined,
    repeatedSubjects: (eveningId, kinds) => kinds.flatMap((kind) => repeated(eveningId, kind)),
    correctedTwice: selectColumn(
      `SELECT subject FROM ${CORRECTIONS} GROUP BY subject HAVING count(*) > 1`,
    ),
    roundCorrections: selectRecords(`
      records INDEXED BY round_corrections
      WHERE session_id = ? AND kind = 'cashier' AND body ->> 'of' IS NOT NULL`),
    setAsideBatches: (eveningId) => batches.all(eveningId),
    setAside: (eveningId, { log, reason }) => setAside(eveningId, log, reason),
    any: (eveningId) => any.get(eveningId) !== undefined,
  };
}

export function readKnown(database: Connection, eveningId: string, tableId: string): Known {
  const ids = database.prepare<[string], string>(`SELECT id FROM records WHERE session_id = ?`);
  const guests = database.prepare<[string], GuestRow>(`
    SELECT ${GUEST_COLUMNS} FROM guests WHERE session_id = ?`);
  const commands = database.prepare<[string, string], Known['commands'][number]>(`
    SELECT id, type FROM presses WHERE session_id = ? AND table_id = ?`);
  return {
    recordIds: new Set(ids.pluck().all(eveningId)),
    guests: guests.all(eveningId),
    commands: commands.all(eveningId, tableId),
  };
}
