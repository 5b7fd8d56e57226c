import type { RoundRecord } from '../session/dealt-round.ts';
import { logosIn } from '../session/presses/branding.ts';
import type { Commit } from '../session/store.ts';
import type { Connection } from './database.ts';

const json = JSON.stringify;

/** Gives a function that stores one press in one transaction. */
export function commitWriter(database: Connection): (commit: Commit) => void {
  const saveSession = database.prepare(`
    INSERT INTO sessions (id, started_at, closed_at, settings, show) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE
    SET closed_at = excluded.closed_at, settings = excluded.settings, show = excluded.show
    WHERE (closed_at, settings, show) IS NOT (excluded.closed_at, excluded.settings, excluded.show)`);
  const saveTable = database.prepare(`
    INSERT INTO tables (id, session_id, turn, state, shoe) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET turn = excluded.turn, state = excluded.state, shoe = excluded.shoe`);
  const dropUndoSteps = database.prepare(`
    DELETE FROM undo_steps WHERE table_id = ? AND position >= ?`);
  const addUndoStep = database.prepare(`
    INSERT INTO undo_steps (table_id, position, step) VALUES (?, ?, ?)`);
  const saveGuest = database.prepare(`
    INSERT INTO guests (id, session_id, number, name) VALUES (?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET name = excluded.name`);
  const saveRound = database.prepare(`
    INSERT INTO rounds (id, table_id, number, dealt_at, status, rules, bets, inputs)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET status = excluded.status, inputs = excluded.inputs`);
  const dropResults = database.prepare(`DELETE FROM results WHERE round_id = ?`);
  const addResult = database.prepare(`
    INSERT INTO results (round_id, box, hand, guest_id, staked, outcome, net)
    VALUES (@roundId, @box, @hand, @guest, @staked, @outcome, @net)`);
  const addPress = database.prepare(`
    INSERT INTO presses (id, session_id, round_id, at, type, summary, noted, command)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?)`);
  const addEntry = database.prepare(`
    INSERT INTO ledger (id, press_id, at, kind, book_id, guest_id, from_account, to_account, amount)
    VALUES (@id, @pressId, @at, @kind, @bookId, @guest, @from, @to, @amount)`);

  const addLogo = database.prepare(`INSERT INTO logos (id, session_id, png) VALUES (?, ?, ?)`);
  const dropLogos = database.prepare(`
    DELETE FROM logos WHERE session_id = ? AND id NOT IN (SELECT value FROM json_each(?))`);

  function writeLogos({ command, evening }: Commit): void {
    if (command.type === 'add-logo') addLogo.run(command.id, evening.id, command.png);
    else if (command.type !== 'remove-logo') return;
    dropLogos.run(evening.id, json(logosIn(evening.show).map(({ id }) => id)));
  }

  function writeEvening({ evening, undoStepsKept, at }: Commit): void {
    const { id, tableId, open, settings, show, turn, table, shoe, undoSteps } = evening;
    saveSession.run(id, at, open ? null : at, json(settings), json(show));
    saveTable.run(tableId, id, turn, json(table), json(shoe));
    dropUndoSteps.run(tableId, undoStepsKept);
    for (const [position, step] of undoSteps.entries()) {
      if (position >= undoStepsKept) addUndoStep.run(tableId, position, json(step));
    }
  }

  function writeRound(round: RoundRecord, { evening, at }: Commit): void {
    const { id, number, status, rules, bets, inputs, results } = round;
    saveRound.run(id, evening.tableId, number, at, status, json(rules), json(bets), json(inputs));
    dropResults.run(id);
    for (const result of results ?? []) addResult.run({ ...result, roundId: id });
  }

  const write = database.transaction((commit: Commit) => {
    const { command, at, summary, noted, evening, guest, round, entries } = commit;
    writeEvening(commit);
    writeLogos(commit);
    if (guest) saveGuest.run(guest.id, evening.id, guest.number, guest.name);
    if (round) writeRound(round, commit);
    // A burn changes no round, but belongs with the one on the felt.
    const roundId = (command.type === 'burn' ? evening.table.round : round)?.id ?? null;
    addPress.run(
      command.id,
      evening.id,
      roundId,
      at,
      command.type,
      summary,
      Number(noted),
      json({ ...command, png: undefined }),
    );
    for (const entry of entries) {
      addEntry.run({ ...entry, at, pressId: command.id, bookId: evening.id });
    }
  });
  return (commit) => write.immediate(commit);
}
