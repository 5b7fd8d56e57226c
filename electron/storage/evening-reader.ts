import type { Settings } from '../contract/settings.ts';
import { DEFAULT_SHOW } from '../contract/show/look.ts';
import type { Evening, Parts } from '../core/evening.ts';
import { GuestBook } from '../core/guests/guest-book.ts';
import type { GuestRow } from '../core/guests/guest.ts';
import { newLive } from '../core/laptops/live.ts';
import { NO_CHIPS, type Balances } from '../core/ledger.ts';
import { editsWith, NO_EDITS } from '../core/records/edits.ts';
import { FEATURES } from '../evening/features.ts';
import { NO_RUNNING_ORDER } from '../evening/running-order/running-order.ts';
import { NO_PRIZES, type Prizes } from '../features/prizes/prizes.ts';
import { DEFAULT_SETTINGS } from '../features/settings/defaults.ts';

import {
  EMPTY_SNAPSHOT,
  freshSeat,
  snapshotOf,
  type Snapshot,
  type Table,
  type UndoStep,
  type Waiting,
} from '../features/table/table.ts';
import { crowdReader } from './crowd.ts';
import type { Connection } from './database.ts';
import { FINAL_BOOK } from './ledger.ts';
import { storedRecords } from './records.ts';
import { GUEST_COLUMNS } from './rows.ts';

type JsonColumn = 'settings' | 'show' | 'prizes' | 'runningOrder' | 'queue' | 'state' | 'shoe';

interface EveningRow extends Record<JsonColumn, string> {
  tableId: string;
  tableNumber: number;
  firstGuest: number;
  closedAt: number | null;
  turn: number;

  live: string | null;
  main: number | null;
}

// What an older version stored is short of whatever has been added since, which takes its default.

const withDefaults = <Value>(defaults: Value, json: string): Value => ({
  ...defaults,
  ...(JSON.parse(json) as Partial<Value>),
});

export const settingsFrom = (json: string): Settings => withDefaults(DEFAULT_SETTINGS, json);

function prizesFrom(json: string): Prizes {
  const { plan, ...rest } = JSON.parse(json) as Partial<Prizes>;
  return { ...NO_PRIZES, ...rest, plan: { ...NO_PRIZES.plan, ...plan } };
}

const upgradeSnapshot = ({ seats, round, ...rest }: Snapshot): Snapshot =>
  snapshotOf({
    ...EMPTY_SNAPSHOT,
    ...rest,
    seats: seats.map((seat) => ({ ...freshSeat(seat.guest), ...seat })),
    round: round && { ...round, real: round.real ?? false, final: round.final ?? null },
  });

type StoredStep = Omit<UndoStep, 'dequeued'> &
  Partial<UndoStep> & { before: { queue?: readonly Waiting[] } };

/** Older steps held the whole waiting list. `now` is the table as the last of them left it. */
function upgradeSteps(steps: readonly StoredStep[], now: Snapshot): UndoStep[] {
  return steps.map(({ before, dequeued, ...step }, at) => {
    const { seats } = steps[at + 1]?.before ?? now;
    const seated = (before.queue ?? [])
      .map((waiting, place) => ({ ...waiting, place }))
      .filter(({ guest }) => seats.some((seat) => seat.guest === guest));
    return { ...step, before: upgradeSnapshot(before), dequeued: dequeued ?? seated };
  });
}

export function balancesIn(database: Connection, book: string): Map<string, Balances> {
  const rows = database.prepare<[string], [string, string]>(`
    SELECT guest_id, json_group_object(account, amount) FROM balances WHERE book_id = ? GROUP BY guest_id`);
  const stored = rows.raw().all(book);
  return new Map(stored.map(([guest, json]) => [guest, withDefaults(NO_CHIPS, json)]));
}

/** Gives a function that loads an evening as it stands: its cost does not grow with its rounds. */
export function eveningReader(database: Connection): (id: string) => Evening | undefined {
  const evening = database.prepare<[string], EveningRow>(`
    SELECT tables.id AS tableId, number AS tableNumber, first_guest AS firstGuest,
      closed_at AS closedAt, turn, settings, show, finale AS prizes, running_order AS runningOrder,
      queue, live, main, state, shoe
    FROM sessions JOIN tables ON session_id = sessions.id WHERE sessions.id = ? AND own`);
  const undoSteps = database.prepare<[string], string>(`
    SELECT step FROM undo_steps WHERE table_id = ? ORDER BY position`);
  const guests = database.prepare<[string], GuestRow & { balances: string }>(`
    SELECT ${GUEST_COLUMNS},
      (SELECT json_group_object(account, amount) FROM balances
       WHERE book_id = session_id AND guest_id = guests.id) AS balances
    FROM guests WHERE session_id = ? ORDER BY number`);
  const records = storedRecords(database);
  const readCrowd = crowdReader(database);

  function tableFrom({ tableId, state, shoe, turn }: EveningRow): Table | null {
    if (shoe === '{}') return null;
    const snapshot = upgradeSnapshot(JSON.parse(state) as Snapshot);
    const steps = undoSteps
      .pluck()
      .all(tableId)
      .map((step) => JSON.parse(step) as StoredStep);
    return {
      ...snapshot,
      shoe: JSON.parse(shoe) as Table['shoe'],
      turn,
      crowd: readCrowd(tableId),
      undoSteps: upgradeSteps(steps, snapshot),
      stacks: snapshot.final ? balancesIn(database, FINAL_BOOK + snapshot.final.id) : new Map(),
    };
  }

  return (id) => {
    const row = evening.get(id);
    if (!row) return undefined;
    const parts: Parts = {
      open: row.closedAt === null,
      ownLaptop: { id: row.tableId, number: row.tableNumber },
      settings: settingsFrom(row.settings),
      show: withDefaults(DEFAULT_SHOW, row.show),
      prizes: prizesFrom(row.prizes),
      order: withDefaults(NO_RUNNING_ORDER, row.runningOrder),
      queue: JSON.parse(row.queue) as Waiting[],
      live: row.live === null ? null : withDefaults(newLive('', ''), row.live),
      main: row.main === null ? null : row.main === 1,
      table: tableFrom(row),
    };
    const listed = guests
      .all(id)
      .map((guest) => ({ ...guest, balances: withDefaults(NO_CHIPS, guest.balances) }));
    const base = {
      id,
      guests: new GuestBook(listed, row.firstGuest),
      edits: editsWith(NO_EDITS, records.ofKinds(id, ['edit']), FEATURES.fields),
    };
    const derived = FEATURES.all.map((feature) => feature.derived?.load(base, records));
    return Object.assign(parts, base, ...derived) as Evening;
  };
}
