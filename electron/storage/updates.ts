// What is kept of the updates that live laptops send each other.
import type { Position, RecordText, StoredUpdate, StoredUpdates } from '../evening/updates.ts';
import type { Connection } from './database.ts';

const json = JSON.stringify;

/** The position of the last record that is in an update. */
const LAST_SENT = `coalesce((
  SELECT position FROM sessions JOIN records ON session_id = sessions.id AND records.id = last_sent
  WHERE sessions.id = @evening), 0)`;

type UpdateRow = Position & { heading: string; ids: string };

export function storedUpdates(database: Connection): StoredUpdates {
  const counts = database.prepare<[string], [string, number]>(`
    SELECT log, count(*) FROM updates WHERE session_id = ? GROUP BY log`);
  const pages = database.prepare<[string], Omit<Position, 'place'>>(`
    SELECT log, page FROM updates WHERE session_id = ? AND place = page ORDER BY rowid`);
  const ofPage = database.prepare<{ evening: string; log: string; page: number }, UpdateRow>(`
    SELECT log, page, place, heading, record_ids AS ids FROM updates
    WHERE session_id = @evening AND log = @log AND place >= @page AND page = @page ORDER BY place`);
  const text = database.prepare<{ evening: string; id: string }, RecordText>(`
    SELECT id, body AS json FROM records WHERE session_id = @evening AND id = @id
    UNION ALL SELECT id, body FROM set_aside WHERE session_id = @evening AND id = @id`);
  const addUpdate = database.prepare(`INSERT INTO updates VALUES (?, ?, ?, ?, ?, ?)`);
  const setLastSent = database.prepare(`
    UPDATE sessions SET last_sent = coalesce(@id, (
      SELECT id FROM records WHERE +session_id = @evening ORDER BY position DESC LIMIT 1))
    WHERE id = @evening`);
  const unsent = database.prepare<{ evening: string }, RecordText>(`
    SELECT id, body AS json FROM records WHERE position > ${LAST_SENT} AND +session_id = @evening
    ORDER BY position`);
  const idsBeyond = database.prepare<{ evening: string; counts: string }, string>(`
    SELECT value FROM updates, json_each(record_ids)
    WHERE session_id = @evening AND place >= coalesce(@counts ->> ('$."' || log || '"'), 0)
    UNION SELECT id FROM records WHERE position > ${LAST_SENT} AND session_id = @evening`);
  const idsSince = database.prepare<[number, string, number], [number, string]>(`
    SELECT position, id FROM records WHERE position > ? AND +session_id = ? ORDER BY position LIMIT ?`);
  const setAside = database.prepare(`
    INSERT INTO set_aside SELECT @evening, @id, @log, @laptop, @reason, @body
    WHERE NOT EXISTS (SELECT 1 FROM records WHERE session_id = @evening AND id = @id)
    ON CONFLICT DO UPDATE SET log = @log, laptop = @laptop, reason = @reason`);

  return {
    counts: (evening) => Object.fromEntries(counts.raw().all(evening)),
    pages: (evening) => pages.all(evening),
    ofPage: (evening, { log, page }) =>
      ofPage.all({ evening, log, page }).map((row) => ({
        ...row,
        heading: JSON.parse(row.heading) as StoredUpdate['heading'],
        ids: JSON.parse(row.ids) as string[],
      })),
    texts: (evening, ids) => ids.flatMap((id) => text.get({ evening, id }) ?? []),
    add: database.transaction<StoredUpdates['add']>((evening, updates, lastSent) => {
      for (const { log, place, page, heading, ids } of updates)
        addUpdate.run(evening, log, place, page, json(heading), json(ids));
      setLastSent.run({ evening, id: lastSent ?? null });
    }),
    unsent: (evening) => unsent.iterate({ evening }),
    idsBeyond: (evening, covered) =>
      new Set(idsBeyond.pluck().all({ evening, counts: json(covered) })),
    idsSince(evening, place, limit) {
      const rows = idsSince.raw().all(place, evening, limit);
      return { ids: rows.map(([, id]) => id), place: rows.at(-1)?.[0] ?? place };
    },
    setAside: database.transaction<StoredUpdates['setAside']>((evening, batch, records) => {
      for (const record of records)
        setAside.run({ ...batch, evening, id: record.id, body: json(record) });
    }),
  };
}
