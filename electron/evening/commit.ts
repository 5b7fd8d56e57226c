import { EVENING_TOPICS, type EveningTopic } from '../contract/requests/topics.ts';
import type { Change, Context } from './change.ts';
import type { Balances, LedgerEntry, Movement } from './chips/ledger.ts';
import { isOwnCommand, type AnyCommand } from './commands.ts';
import { crowdWith } from './crowd/crowd.ts';
import { withRecords } from './donations/donations.ts';
import type { Evening } from './evening.ts';
import { isOverdrawn } from './guests/guest.ts';
import { patched } from './patch.ts';
import type { State } from './state.ts';
import type { Commit } from './store.ts';
import type { Rows } from './transfer/evening-file.ts';
import { written } from './transfer/records/writing.ts';

function rowsOf(
  evening: Evening,
  command: AnyCommand,
  change: Change,
  context: Context,
  at: number,
): Rows {
  const { table, world } = context;
  const { note: summary = '', finalMovements } = change;
  const { id, type } = command;
  // A burn changes no round, but belongs with the one on the felt.
  const round = (type === 'burn' ? table.round : change.round)?.id ?? null;
  const made = { table: table.id, round, at, summary, noted: summary !== '' };
  const { records, guests, ...rest } = written(
    evening,
    change,
    { ...made, command: id, tableNumber: table.number, type },
    context,
  );
  const inBook = (final: string | null, moved: readonly Movement[] = []): LedgerEntry[] =>
    moved.map((each) => ({ ...each, final, id: world.newId() }));
  const entries = [
    ...inBook(null, rest.movements),
    ...inBook(finalMovements?.final ?? null, finalMovements?.movements),
  ];
  // The app's own commands carry whole files, and a logo's pixels have a table of their own.
  const stored = isOwnCommand(command) ? { id, type } : { ...command, png: undefined };
  return {
    tables: [],
    guests: [...guests],
    rounds: rest.round ? [rest.round] : [],
    commands: [{ ...made, id, command: stored, entries }],
    records,
  };
}

/** What is to be stored of a change, with the evening and the table as they will then stand. */
export function commitOf(
  before: State,
  command: AnyCommand,
  change: Change,
  context: Context,
): Commit {
  const { open, settings, show, prizes, order, queue, live, main, table = before.table } = change;
  const at = context.world.now();
  const rows = change.received ?? rowsOf(before.evening, command, change, context, at);
  const donations = withRecords(before.evening.donations, rows.records);
  const crowd = crowdWith(before.evening.crowd, rows.records);
  return {
    before: command.type === 'start-session' ? null : before,
    after: {
      evening: patched(before.evening, {
        open,
        settings,
        show,
        prizes,
        order,
        queue,
        live,
        main,
        donations,
        crowd,
      }),
      table: 'turn' in command ? { ...table, turn: table.turn + 1 } : table,
    },
    at,
    rows,
    ...(change.heard ?? {
      updates: [],
      values: [],
      logos: command.type === 'add-logo' ? [command] : [],
    }),
  };
}

/** `balances` are those that it changes, as they will be. */
export function topicsOf(
  { before, after, rows }: Commit,
  balances: ReadonlyMap<string, Balances>,
): readonly EveningTopic[] {
  if (!before?.evening.open) return EVENING_TOPICS;
  const { guests } = before.evening;
  const changed: Record<EveningTopic, boolean> = {
    guests:
      rows.guests.length > 0 ||
      [...balances].some(([id, { purse }]) => isOverdrawn(guests.get(id)) !== purse < 0),
    // A final count of nothing moves no chip, but ends the wait for those that were out.
    chips:
      balances.size > 0 ||
      rows.records.some(({ kind }) => kind === 'cashier' || kind === 'reversal'),
    table:
      after.table !== before.table ||
      after.evening.queue !== before.evening.queue ||
      after.evening.live?.values.seats !== before.evening.live?.values.seats,
    results: rows.records.some(
      (it) => it.kind === 'round' || it.kind === 'reversal' || (it.kind === 'cashier' && it.of),
    ),
    history:
      rows.rounds.length + rows.records.length > 0 || rows.commands.some(({ noted }) => noted),
    prizes: after.evening.prizes !== before.evening.prizes,
    crowd:
      after.evening.crowd !== before.evening.crowd || rows.records.some((it) => 'roundId' in it),
    donations: after.evening.donations !== before.evening.donations,
    order:
      after.evening.order !== before.evening.order ||
      after.evening.show !== before.evening.show ||
      rows.commands.some(({ command }) => command.type === 'save-file'),
  };
  return EVENING_TOPICS.filter((topic) => changed[topic]);
}
