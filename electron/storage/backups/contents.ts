import type { Backup } from '../../contract/app-status.ts';
import { reading, type Connection } from '../database.ts';
import { movedEvenings } from '../past/moved-evenings.ts';

function latestIn(database: Connection): Backup['holds'] {
  const latest = database.prepare<[], Backup['holds']>(`
    SELECT settings ->> 'title' AS title, state ->> 'roundsDealt' AS round
    FROM sessions JOIN tables ON session_id = sessions.id WHERE state <> '{}'
    ORDER BY closed_at IS NULL DESC, closed_at DESC LIMIT 1`);
  const resident = latest.get();
  if (resident) return resident;
  const [moved] = movedEvenings(database);
  return moved ? { title: moved.title, round: moved.rounds } : null;
}

/** A glance at a backup, for the list of them. */
export function holdings(file: string): Backup['holds'] {
  try {
    return reading(file, latestIn);
  } catch {
    return null;
  }
}
