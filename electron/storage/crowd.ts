// What guests' phones have at a table. A press or an answer does not write a thousand stakes again.
import { NO_CROWD, type CrowdPlay, type CrowdStake } from '../features/table/crowd-play.ts';
import type { Connection } from './database.ts';

/** Gives a function that stores whatever of a table's crowd differs from how it `was`. */
export function crowdWriter(
  database: Connection,
): (table: string, now: CrowdPlay, was?: CrowdPlay) => void {
  const setPart = database.prepare(`
    INSERT INTO crowd_parts VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body`);
  return (table, now, was) => {
    if (now === was) return;
    const { round } = now;
    if (round?.stakes !== was?.round?.stakes)
      setPart.run(table, 'stakes', JSON.stringify(round?.stakes ?? []));
    setPart.run(
      table,
      'rest',
      JSON.stringify({ ...now, round: round && { ...round, stakes: [] } }),
    );
  };
}

export function crowdReader(database: Connection): (table: string) => CrowdPlay {
  const parts = database
    .prepare<[string], [string, string]>(`SELECT part, body FROM crowd_parts WHERE table_id = ?`)
    .raw();
  return (table) => {
    const { rest = '{}', stakes = '[]' } = Object.fromEntries(parts.all(table));
    const { round, ...crowd } = { ...NO_CROWD, ...(JSON.parse(rest) as Partial<CrowdPlay>) };
    return { ...crowd, round: round && { ...round, stakes: JSON.parse(stakes) as CrowdStake[] } };
  };
}
