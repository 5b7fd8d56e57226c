import type { Guest } from '../evening/guests/guest.ts';
import type { Known } from '../evening/transfer/incoming.ts';
import type { EveningRecord, StoredRecords } from '../evening/transfer/records/record.ts';
import type { Connection } from './database.ts';
import { GUEST_COLUMNS } from './rows.ts';

export const recordFrom = (body: string): EveningRecord => JSON.parse(body) as EveningRecord;

export function storedRecords(database: Connection): StoredRecords {
  const bodies = (where: string): ((eveningId: string, wanted: string) => EveningRecord[]) => {
    const query = database.prepare<[string, string], string>(`SELECT body FROM records ${where}`);
    return (eveningId, wanted) => query.pluck().all(eveningId, wanted).map(recordFrom);
  };
  const withId = bodies(`WHERE session_id = ? AND id = ?`);
  const ofKind = bodies(`WHERE session_id = ? AND kind = ?`);
  const any = database.prepare<[string]>(`SELECT 1 FROM records WHERE session_id = ? LIMIT 1`);
  const correction = database.prepare<[string, string]>(`
    SELECT 1 FROM records INDEXED BY corrections_by_subject
    WHERE session_id = ? AND subject = ? AND (kind = 'reversal'
      OR kind = 'cashier' AND body ->> 'type' IN ('take-back-top-up', 'final-count', 'cash-out'))`);
  const all = database.prepare<[string], string>(`
    SELECT body FROM records WHERE session_id = ? ORDER BY position`);
  const since = database.prepare<[number, string], [number, string]>(`
    SELECT position, subject FROM records
    WHERE position > ? AND +session_id = ? AND +kind IN ('round', 'backs', 'votes') ORDER BY position`);
  return {
    roundsSince(eveningId, place) {
      const rows = since.raw().all(place, eveningId);
      return { rounds: rows.map(([, round]) => round), place: rows.at(-1)?.[0] ?? place };
    },
    all: (eveningId) => all.pluck().all(eveningId).map(recordFrom),
    about: bodies(`WHERE session_id = ? AND subject = ?`),
    ofKinds: (eveningId, kinds) => kinds.flatMap((kind) => ofKind(eveningId, kind)),
    get: (eveningId, recordId) => withId(eveningId, recordId)[0],
    hasCorrection: (eveningId, guest) => correction.get(eveningId, guest) !== undefined,
    any: (eveningId) => any.get(eveningId) !== undefined,
  };
}

export function knownOf(database: Connection, eveningId: string, tableId: string): Known {
  const ids = database.prepare<[string], string>(`SELECT id FROM records WHERE session_id = ?`);
  const guests = database.prepare<[string], Guest>(`
    SELECT ${GUEST_COLUMNS} FROM guests WHERE session_id = ?`);
  const commands = database.prepare<[string, string], Known['commands'][number]>(`
    SELECT id, type FROM presses WHERE session_id = ? AND table_id = ?`);
  return {
    recordIds: new Set(ids.pluck().all(eveningId)),
    guests: guests.all(eveningId),
    commands: commands.all(eveningId, tableId),
  };
}
