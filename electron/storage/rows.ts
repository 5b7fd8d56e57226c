// The rows that both a command and another laptop's file add to.
import type { FiledCommand, Rows } from '../core/change.ts';
import { subjectOf } from '../core/declared-records.ts';
import { FEATURES } from '../evening/features.ts';
import type { Connection } from './database.ts';
import { ledgerWriter } from './ledger.ts';
import { roundWriter } from './rounds.ts';

const json = JSON.stringify;

export const GUEST_COLUMNS = `id, number, name, team, wall_name AS projectorName, presence, role,
  door_note AS doorNote, listed_as AS listedAs, party, merged_into AS mergedInto`;

/** A command's summary is read as JSON, whether it was stored as facts or as a sentence. */
export const SUMMARY = `coalesce(details, json_quote(summary))`;

/** A row whose id belongs to another evening or table is refused by a constraint, never overwritten. */
export function rowWriter(database: Connection): (eveningId: string, rows: Rows) => void {
  const addTable = database.prepare(`
    INSERT INTO tables (id, session_id, number, own, turn, state, shoe) VALUES (?, ?, ?, 0, 0, '{}', '{}')
    ON CONFLICT (id) DO UPDATE SET number = iif(session_id = excluded.session_id, excluded.number, NULL)
    WHERE session_id <> excluded.session_id OR number <> excluded.number`);
  const saveGuest = database.prepare(`
    INSERT INTO guests
      (id, session_id, number, name, team, wall_name, presence, role, door_note, listed_as, party, merged_into)
    VALUES (@id, @eveningId, @number, @name, @team, @projectorName, @presence, @role, @doorNote,
      @listedAs, @party, @mergedInto)
    ON CONFLICT (id) DO UPDATE
    SET name = iif(session_id = @eveningId, @name, NULL), team = @team, wall_name = @projectorName,
      presence = @presence, role = @role, door_note = @doorNote, number = @number, merged_into = @mergedInto`);
  const freeNumber = database.prepare(`
    UPDATE guests SET number = -1 - number WHERE id = ? AND number <> ?`);
  const addCommand = database.prepare(`
    INSERT INTO presses (id, session_id, table_id, round_id, at, type, summary, details, noted, command)
    VALUES (@id, @eveningId, @table, @round, @at, @type, @summary, @details, @noted, @command)
    ON CONFLICT (id) DO UPDATE
    SET type = iif(session_id = excluded.session_id, type, NULL),
      round_id = coalesce(round_id, excluded.round_id)`);
  const addRecord = database.prepare(`
    INSERT INTO records (session_id, id, kind, subject, body) VALUES (?, ?, ?, ?, ?)`);
  const [writeRound, writeEntries] = [roundWriter(database), ledgerWriter(database)];

  function writeCommand(eveningId: string, filed: FiledCommand): void {
    const { summary, noted, command } = filed;
    const isSentence = typeof summary === 'string';
    addCommand.run({
      ...filed,
      eveningId,
      type: command.type,
      command: json(command),
      summary: isSentence ? summary : '',
      details: isSentence ? null : json(summary),
      noted: Number(noted),
    });
  }

  return (eveningId, { tables, guests, rounds, commands, records }) => {
    for (const { id, number } of tables) addTable.run(id, eveningId, number);
    // Numbers are freed first, since one guest may be taking the number that another gives up.
    for (const { id, number } of guests) freeNumber.run(id, number);
    for (const guest of guests) saveGuest.run({ ...guest, eveningId });
    for (const round of rounds) writeRound(round);
    for (const command of commands) writeCommand(eveningId, command);
    writeEntries(eveningId, commands);
    for (const record of records)
      addRecord.run(eveningId, record.id, record.kind, subjectOf(FEATURES, record), json(record));
  };
}
