// What is kept of an evening while several laptops share it.
import type { Live, Unshared } from '../evening/live/live.ts';
import { withValues, type Stamped } from '../evening/live/values.ts';
import type { Commit, Store } from '../evening/store.ts';
import type { Connection } from './database.ts';

export function liveReader(database: Connection): (eveningId: string, own: string) => Live {
  const values = database.prepare<[string], string>(`
    SELECT body FROM shared_values WHERE session_id = ?`);
  const counts = database.prepare<[string], [string, number]>(`
    SELECT document, count(*) FROM updates WHERE session_id = ? GROUP BY document`);
  return (eveningId, own) => {
    const stored = values.pluck().all(eveningId);
    return {
      values: withValues(
        {},
        stored.map((body) => JSON.parse(body) as Stamped),
      ).values,
      counts: Object.fromEntries(counts.raw().all(eveningId)),
      own: JSON.parse(own) as Unshared,
    };
  };
}

export function updateReader(database: Connection): Store['updates'] {
  const bodies = database.prepare<[string, string, number], string>(`
    SELECT body FROM updates WHERE session_id = ? AND document = ? AND place >= ? ORDER BY place`);
  return (...wanted) => bodies.pluck().all(...wanted);
}

/** All of it is dropped when the evening stops being live, the laptops' keys too. */
export function liveWriter(database: Connection): (commit: Commit) => void {
  const setOwn = database.prepare(`UPDATE sessions SET live = ?, main = ? WHERE id = ?`);
  const addUpdate = database.prepare(`INSERT INTO updates VALUES (?, ?, ?, ?)`);
  const setValue = database.prepare(`INSERT OR REPLACE INTO shared_values VALUES (?, ?, ?, ?)`);
  const drops = ['updates', 'shared_values'].map((table) =>
    database.prepare(`DELETE FROM ${table} WHERE session_id = ?`),
  );
  return ({ before, after: { evening }, updates, values }) => {
    const { id, live, main } = evening;
    const was = before?.evening ?? evening;
    if (live?.own !== was.live?.own || main !== was.main)
      setOwn.run(live && JSON.stringify(live.own), main === null ? null : Number(main), id);
    if (was.live && !live) for (const drop of drops) drop.run(id);
    for (const { document, place, text } of updates) addUpdate.run(id, document, place, text);
    for (const value of values) setValue.run(id, value.kind, value.of, JSON.stringify(value));
  };
}
