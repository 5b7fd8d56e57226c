// A round's rows: its cards, what each box was paid, and its crowd.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { spinSchema } from '../contract/roulette/requests.ts';
import type { RoundHeading, StoredRound } from '../core/history.ts';
import { pick } from '../core/pick.ts';
import type { FiledRound } from '../core/records/rounds.ts';
import type { CrowdStake } from '../features/table/crowd-play.ts';
import type { Connection } from './database.ts';

const json = JSON.stringify;

export type RoundRow = Pick<StoredRound, 'id' | 'table' | 'number' | 'at' | 'status' | 'final'> &
  Record<'tableId' | 'rules' | 'bets' | 'inputs' | 'results', string> & {
    isRoom: number;
    spin: string | null;
    crowdSize: number;
    crowd: Buffer | null;
  };

export const SELECT_ROUNDS = `
  SELECT rounds.id, tables.id AS tableId, tables.number AS "table", rounds.number, dealt_at AS at,
    status, final_id AS final, rules, bets, inputs, is_room AS isRoom, spin, crowd_size AS crowdSize, rounds.crowd,
    (SELECT json_group_array(json_object(
       'box', box, 'hand', hand, 'guest', guest_id, 'behind', json(iif(behind, 'true', 'false')),
       'staked', staked, 'outcome', outcome, 'net', net
     ) ORDER BY rowid) FROM results WHERE round_id = rounds.id) AS results
  FROM rounds JOIN tables ON tables.id = table_id`;

const crowdFrom = (packed: Buffer): CrowdStake[] =>
  JSON.parse(inflateRawSync(packed).toString()) as CrowdStake[];

function withoutCrowd(row: RoundRow): StoredRound {
  return {
    ...pick(row, 'id', 'table', 'number', 'at', 'status', 'final'),
    rules: JSON.parse(row.rules) as StoredRound['rules'],
    bets: JSON.parse(row.bets) as StoredRound['bets'],
    inputs: JSON.parse(row.inputs) as StoredRound['inputs'],
    results: JSON.parse(row.results) as StoredRound['results'],
    ...(row.isRoom === 1 && { isRoom: true }),
    ...(row.spin !== null && { spin: spinSchema.parse(JSON.parse(row.spin)) }),
  };
}

export const headingFrom = (row: RoundRow): RoundHeading => ({
  ...withoutCrowd(row),
  crowdSize: row.crowdSize,
});

export const roundFrom = (row: RoundRow): StoredRound => ({
  ...withoutCrowd(row),
  ...(row.crowd && { crowd: crowdFrom(row.crowd) }),
});

/** Gives a function that stores a round, or brings it up to date. */
export function roundWriter(database: Connection): (round: FiledRound) => void {
  const saveRound = database.prepare(`
    INSERT INTO rounds (id, table_id, number, dealt_at, status, final_id, rules, bets, inputs, is_room, spin, crowd_size, crowd)
    VALUES (@id, @table, @number, @at, @status, @final, @rules, @bets, @inputs, @isRoom, @spin, @crowdSize, @crowd)
    ON CONFLICT (id) DO UPDATE SET
      status = iif(table_id = excluded.table_id, excluded.status, NULL),
      rules = excluded.rules, bets = excluded.bets, inputs = excluded.inputs,
      is_room = excluded.is_room, spin = excluded.spin, crowd_size = excluded.crowd_size, crowd = excluded.crowd`);
  const dropResults = database.prepare(`DELETE FROM results WHERE round_id = ?`);
  const addResult = database.prepare(`
    INSERT INTO results (round_id, box, hand, guest_id, behind, staked, outcome, net)
    VALUES (@roundId, @box, @hand, @guest, @behind, @staked, @outcome, @net)`);
  const storedCrowd = database
    .prepare<[string], Buffer | null>(`SELECT crowd FROM rounds WHERE id = ?`)
    .pluck();
  const addToTotals = database.prepare(`
    INSERT INTO crowd_totals VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET stakes = stakes + excluded.stakes, hands = hands + excluded.hands`);

  function count(crowd: readonly CrowdStake[], sign: 1 | -1): void {
    for (const { guest, box, places, moves } of crowd)
      addToTotals.run(guest, sign, box || places ? 0 : sign * (moves?.includes('split') ? 2 : 1));
  }

  return (round) => {
    const { id, rules, bets, inputs, results, crowd } = round;
    const before = storedCrowd.get(id);
    if (before) count(crowdFrom(before), -1);
    saveRound.run({
      ...round,
      rules: json(rules),
      bets: json(bets),
      inputs: json(inputs),
      isRoom: Number(round.isRoom ?? false),
      spin: round.spin ? json(round.spin) : null,
      crowdSize: crowd?.length ?? 0,
      crowd: crowd ? deflateRawSync(json(crowd), { level: 1 }) : null,
    });
    count(crowd ?? [], 1);
    dropResults.run(id);
    for (const result of results)
      addResult.run({ ...result, behind: Number(result.behind), roundId: id });
  };
}
