import type { Backup } from '../../contract/safety/backups.ts';
import { readDatabase, type Connection } from '../database.ts';
import { movedEvenings } from '../past/moved-evenings.ts';

function readLatest(database: Connection): Backup['holds'] {
  const latest = database.prepare<[], Backup['holds']>(`
    SELECT settings ->> 'title' AS title, state ->> 'roundsDealt' AS round
    FROM sessions JOIN tables ON session_id = sessions.id WHERE state <> '{}'
    ORDER BY closed_at IS NULL DESC, closed_at DESC LIMIT 1`);
  const resident = latest.get();
  if (resident) return resident;
  const [moved] = movedEvenings(database);
  return moved ? { title: moved.title, round: moved.rounds } : null;
}

/** Gives the title and round that the list of backups shows, or `null` if the file cannot be read. */
export function latestEveningIn(file: string): Backup['holds'] {
  try {
    return readDatabase(file, readLatest);
  } catch {
    return null;
  }
}
