// The ledger's rows. An entry has a row of its own, but for a crowd's stakes: those of one command share one.
import { v7 } from 'uuid';
import type { FiledCommand } from '../core/change.ts';
import {
  ACCOUNTS,
  applyMovement,
  isWinnings,
  NO_CHIPS,
  ownedChange,
  type Account,
  type Balances,
  type LedgerEntry,
  type Movement,
} from '../core/ledger.ts';
import type { Connection } from './database.ts';

/** A final table's book has this before its id. */
export const FINAL_BOOK = 'final:';

/** With their indexes, a stake's own rows take about a kilobyte. In a batch it takes a tenth of that. */
const MOST_GUESTS_UNBATCHED = 10;

type Route = readonly [kind: Movement['kind'], from: Account, to: Account];

export interface BatchRow {
  readonly routes: string;
  readonly amounts: string;
}

const isStake = ({ from, to, final }: LedgerEntry): boolean =>
  !final && [from, to].some((account) => account === 'felt' || isWinnings(account));

function batchOf(entries: readonly LedgerEntry[]): BatchRow {
  const byRoute = [...Map.groupBy(entries, ({ kind, from, to }) => `${kind} ${from} ${to}`)];
  const amounts: Record<string, number[]> = {};
  for (const [place, [, onRoute]] of byRoute.entries())
    for (const { guest, amount } of onRoute) {
      const own = (amounts[guest] ??= byRoute.map(() => 0));
      own[place] = (own[place] ?? 0) + amount;
    }
  return {
    routes: JSON.stringify(byRoute.map(([route]) => route.split(' '))),
    amounts: JSON.stringify(amounts),
  };
}

export function entriesInBatch(batch: BatchRow): LedgerEntry[] {
  const routes = JSON.parse(batch.routes) as Route[];
  return Object.entries(JSON.parse(batch.amounts) as Record<string, number[]>).flatMap(
    ([guest, amounts]) =>
      routes.flatMap(([kind, from, to], place) =>
        amounts[place] ? { kind, guest, from, to, amount: amounts[place], final: null } : [],
      ),
  );
}

/** Gives a function that stores the entries of commands that are themselves stored, and brings the balances up to date. */
export function ledgerWriter(
  database: Connection,
): (eveningId: string, commands: readonly FiledCommand[]) => void {
  const addEntry = database.prepare(`
    INSERT INTO ledger (id, press_id, at, kind, book_id, guest_id, from_account, to_account, amount)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`);
  const addBatch = database.prepare(`
    INSERT INTO ledger_batches (session_id, press_id, at, has_winnings, routes, amounts) VALUES (?, ?, ?, ?, ?, ?)`);
  // A trigger does this for an entry that has its own row.
  const addToBalance = database.prepare(`
    INSERT INTO balances VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`);

  /** Gives the entries that went into a batch. */
  function writeEntries(eveningId: string, { id, at, entries }: FiledCommand): LedgerEntry[] {
    const stakes = entries.filter(isStake);
    const isBatched = new Set(stakes.map(({ guest }) => guest)).size > MOST_GUESTS_UNBATCHED;
    for (const { kind, final, guest, from, to, amount } of isBatched
      ? entries.filter((entry) => !isStake(entry))
      : entries)
      addEntry.run(
        v7(),
        id,
        at,
        kind,
        final ? FINAL_BOOK + final : eveningId,
        guest,
        from,
        to,
        amount,
      );
    if (!isBatched) return [];

    const { routes, amounts } = batchOf(stakes);
    addBatch.run(
      eveningId,
      id,
      at,
      Number(stakes.some((entry) => ownedChange(entry) !== 0)),
      routes,
      amounts,
    );
    return stakes;
  }

  // A whole evening's file moves each balance hundreds of times, and writes it once.
  return (eveningId, commands) => {
    const changes = new Map<string, Balances>();
    for (const command of commands)
      for (const entry of writeEntries(eveningId, command))
        changes.set(entry.guest, applyMovement(changes.get(entry.guest) ?? NO_CHIPS, entry));
    for (const [guest, change] of changes)
      for (const account of ACCOUNTS)
        if (change[account] !== 0) addToBalance.run(eveningId, guest, account, change[account]);
  };
}
