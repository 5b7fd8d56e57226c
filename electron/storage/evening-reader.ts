import { DEFAULT_SHOW, type Evening, type UndoStep } from '../session/evening.ts';
import { GuestBook } from '../session/guest-book.ts';
import type { Guest } from '../session/guest.ts';
import { NO_CHIPS, type Balances } from '../session/ledger.ts';
import { NO_FINALE } from '../session/prizes/finale.ts';
import type { Connection } from './database.ts';
import { GUEST_COLUMNS } from './rows.ts';

interface EveningRow {
  tableId: string;
  tableNumber: number;
  firstGuest: number;
  finale: string;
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
    SELECT tables.id AS tableId, number AS tableNumber, first_guest AS firstGuest,
      closed_at AS closedAt, turn, settings, show, finale, state, shoe
    FROM sessions JOIN tables ON session_id = sessions.id WHERE sessions.id = ? AND own`);
  const undoSteps = database.prepare<[string], string>(`
    SELECT step FROM undo_steps WHERE table_id = ? ORDER BY position`);
  const guests = database.prepare<[string], Guest & { balances: string }>(`
    SELECT ${GUEST_COLUMNS},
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
      tableNumber: row.tableNumber,
      open: row.closedAt === null,
      settings: JSON.parse(row.settings) as Evening['settings'],
      show: { ...DEFAULT_SHOW, ...(JSON.parse(row.show) as Partial<Evening['show']>) },
      finale: { ...NO_FINALE, ...(JSON.parse(row.finale) as Partial<Evening['finale']>) },
      guests: new GuestBook(holders, row.firstGuest),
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
