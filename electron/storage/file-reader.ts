import type { FiledCommand } from '../core/change.ts';
import type { LedgerEntry } from '../core/ledger.ts';
import { pick } from '../core/pick.ts';
import type { StoredSummary } from '../core/summary.ts';
import type { EveningFile } from '../evening/evening-file.ts';
import { logosIn } from '../features/show/logos.ts';
import { NO_CROWD } from '../features/table/crowd-play.ts';
import { withStatus } from '../features/table/dealt-round.ts';
import { EMPTY_SNAPSHOT } from '../features/table/table.ts';
import type { Connection } from './database.ts';
import { eveningReader } from './evening-reader.ts';
import { entriesInBatch, FINAL_BOOK, type BatchRow } from './ledger.ts';
import { storedRecords } from './records.ts';
import { roundFrom, SELECT_ROUNDS, type RoundRow } from './rounds.ts';
import { GUEST_COLUMNS, SUMMARY } from './rows.ts';

type CommandRow = Omit<FiledCommand, 'summary' | 'noted' | 'command' | 'entries'> & {
  summary: string;
  noted: number;
  command: string;
  entries: string;
  batches: string;
};

const COMMANDS = `
  SELECT id, table_id AS "table", round_id AS round, at, ${SUMMARY} AS summary, noted, command,
    (SELECT json_group_array(json_object(
       'kind', kind, 'guest', guest_id, 'from', from_account, 'to', to_account, 'amount', amount,
       'final', iif(book_id = session_id, NULL, substr(book_id, ${FINAL_BOOK.length + 1}))
     ) ORDER BY position) FROM ledger WHERE press_id = presses.id) AS entries,
    (SELECT json_group_array(json_object('routes', routes, 'amounts', amounts) ORDER BY position)
     FROM ledger_batches WHERE press_id = presses.id) AS batches
  FROM presses WHERE session_id = ? ORDER BY position`;

/** Reads the whole of an evening, as another laptop is to be given it. */
export function readAsFile(database: Connection, id: string): EveningFile | undefined {
  const evening = eveningReader(database)(id);
  const all = <Row>(sql: string): Row[] => database.prepare<[string], Row>(sql).all(id);
  const [heading] = all<{ startedAt: number; firstGuest: number }>(`
    SELECT started_at AS startedAt, first_guest AS firstGuest
    FROM sessions JOIN tables ON session_id = sessions.id WHERE sessions.id = ? AND own`);
  if (!evening || !heading) return undefined;

  const table = evening.table ?? { ...EMPTY_SNAPSHOT, turn: 0, shoe: null, crowd: NO_CROWD };
  return {
    id,
    startedAt: heading.startedAt,
    ...pick(evening, 'settings', 'show', 'prizes', 'order'),
    logos: all<{ id: string; png: Buffer }>(`SELECT id, png FROM logos WHERE session_id = ?`)
      .filter((logo) => logosIn(evening.show).some((shown) => shown.id === logo.id))
      .map((logo) => ({ id: logo.id, png: logo.png.toString('base64') })),
    own: {
      table: evening.ownLaptop.id,
      main: evening.main,
      firstGuest: heading.firstGuest,
      turn: table.turn,
      seats: table.seats,
      queue: evening.queue,
      final: table.final,
      onTheFelt: table.round && {
        round: table.round.id,
        holeCard: table.round.holeCard,
        landing: table.round.landing,
        real: table.round.real,
        play: {
          inputs: table.round.inputs,
          spin: table.round.spin,
          results: table.round.results ?? [],
          status: withStatus(table.round).status,
        },
      },
      roundsDealt: table.roundsDealt,
      lastPockets: table.lastPockets,
      shoe: table.shoe,
      crowd: table.crowd,
    },
    tables: all(`SELECT id, number FROM tables WHERE session_id = ?`),
    guests: all(`SELECT ${GUEST_COLUMNS} FROM guests WHERE session_id = ? ORDER BY number`),
    rounds: all<RoundRow>(`${SELECT_ROUNDS} WHERE session_id = ? ORDER BY rounds.rowid`).map(
      (row) => ({
        ...roundFrom(row),
        table: row.tableId,
      }),
    ),
    commands: all<CommandRow>(COMMANDS).map(({ batches, ...row }) => ({
      ...row,
      summary: JSON.parse(row.summary) as StoredSummary,
      noted: row.noted === 1,
      command: JSON.parse(row.command) as FiledCommand['command'],
      entries: [
        ...(JSON.parse(row.entries) as LedgerEntry[]),
        ...(JSON.parse(batches) as BatchRow[]).flatMap(entriesInBatch),
      ],
    })),
    records: storedRecords(database).all(id),
  };
}
