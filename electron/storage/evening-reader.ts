import { DEFAULT_SHOW, type Evening, type UndoStep } from '../session/evening.ts';
import { GuestBook, type Guest } from '../session/guest-book.ts';
import { NO_CHIPS, type Balances } from '../session/ledger.ts';
import type { Connection } from './database.ts';

interface EveningRow {
  tableId: string;
  closedAt: number | null;
  turn: number;
  settings: string;
  show: string;
  state: string;
  shoe: string;
}

/** Gives a function that loads a session as it stands: its cost does not grow with its rounds. */
export function eveningReader(database: Connection): (id: string) => Evening | undefined {
  const evening = database.prepare<[string], EveningRow>(`
    SELECT tables.id AS tableId, closed_at AS closedAt, turn, settings, show, state, shoe
    FROM sessions JOIN tables ON session_id = sessions.id WHERE sessions.id = ?`);
  const undoSteps = database.prepare<[string], string>(`
    SELECT step FROM undo_steps WHERE table_id = ? ORDER BY position`);
  const guests = database.prepare<[string], Guest & { balances: string }>(`
    SELECT id, number, name,
      (SELECT json_group_object(account, amount) FROM balances
       WHERE book_id = session_id AND guest_id = guests.id) AS balances
    FROM guests WHERE session_id = ? ORDER BY number`);

  return (id) => {
    const row = evening.get(id);
    if (!row) return undefined;
    const holders = guests.all(id).map((guest) => ({
      ...guest,
      balances: { ...NO_CHIPS, ...(JSON.parse(guest.balances) as Partial<Balances>) },
    }));
    return {
      id,
      tableId: row.tableId,
      open: row.closedAt === null,
      settings: JSON.parse(row.settings) as Evening['settings'],
      show: { ...DEFAULT_SHOW, ...(JSON.parse(row.show) as Partial<Evening['show']>) },
      guests: new GuestBook(holders),
      table: JSON.parse(row.state) as Evening['table'],
      shoe: JSON.parse(row.shoe) as Evening['shoe'],
      turn: row.turn,
      undoSteps: undoSteps
        .pluck()
        .all(row.tableId)
        .map((step) => JSON.parse(step) as UndoStep),
    };
  };
}
