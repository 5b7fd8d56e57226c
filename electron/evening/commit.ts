import { EVENING_TOPICS, type EveningTopic } from '../contract/topics.ts';
import type { Change, Context } from './change.ts';
import type { Balances, LedgerEntry } from './chips/ledger.ts';
import { isOwnCommand, type AnyCommand } from './commands.ts';
import { crowdWith } from './crowd/crowd.ts';
import { donationsWith } from './donations/donations.ts';
import { editsWith } from './edits/edits.ts';
import { editedSetUp, isSetUpChanged } from './edits/set-up.ts';
import type { Evening } from './evening.ts';
import { isOverdrawn } from './guests/guest.ts';
import { hubOf, laptopNumbers } from './live/members.ts';
import { patched } from './patch.ts';
import { pick } from './pick.ts';
import type { Commit } from './store.ts';
import type { Rows } from './transfer/evening-file.ts';
import type { EveningRecord } from './transfer/records/record.ts';
import { written } from './transfer/records/writing.ts';

function rowsOf(
  evening: Evening,
  command: AnyCommand,
  change: Change,
  context: Context,
  at: number,
): Rows {
  const { world } = context;
  const { note: summary = '', facts = [] } = change;
  const { id, type } = command;
  // A burn changes no round, but belongs with the one on the felt.
  const round =
    (type === 'burn'
      ? evening.table.round
      : (change.round ?? facts.find((it) => it.kind === 'round')?.round)
    )?.id ?? null;
  const made = { table: evening.ownLaptop.id, round, at, summary, noted: summary !== '' };
  const { records, guests, rounds, movements } = written(
    evening,
    change,
    { ...made, command: id, tableNumber: evening.ownLaptop.number, type },
    context,
  );
  const entries = movements.map((each): LedgerEntry => ({ ...each, id: world.newId() }));
  // The app's own commands carry whole files, and a logo's pixels have a table of their own.
  const stored = isOwnCommand(command) ? { id, type } : { ...command, png: undefined };
  return {
    tables: [],
    guests: [...guests],
    rounds: [...rounds],
    commands: [{ ...made, id, command: stored, entries }],
    records,
  };
}

/** With a change's own parts, and all that follows from its records but the guests. */
function eveningAfter(before: Evening, change: Change, records: readonly EveningRecord[]): Evening {
  const edits = editsWith(before.edits, records);
  const evening = {
    ...patched(
      before,
      pick(
        change,
        'open',
        'ownLaptop',
        'table',
        'settings',
        'show',
        'prizes',
        'order',
        'queue',
        'live',
        'main',
      ),
    ),
    edits,
    donations: donationsWith(before.donations, records, edits),
    crowd: crowdWith(before.crowd, records),
  };
  if (
    edits === before.edits &&
    evening.donations === before.donations &&
    !isSetUpChanged(before, evening)
  )
    return evening;
  const isHub =
    evening.live && edits.has('hub')
      ? hubOf(evening).laptop === evening.ownLaptop.id
      : evening.main;
  return { ...evening, ...editedSetUp(evening), main: isHub };
}

/** What is to be stored of a change, with the evening and the table as they will then stand. */
export function commitOf(
  before: Evening,
  command: AnyCommand,
  change: Change,
  context: Context,
): Commit {
  const at = context.world.now();
  const rows = change.received ?? rowsOf(before, command, change, context, at);
  const evening = eveningAfter(before, change, rows.records);
  let { table, ownLaptop } = evening;
  if ('turn' in command) table = { ...table, turn: table.turn + 1 };
  const isNumbered =
    rows.tables.length > 0 || evening.edits.get('laptop') !== before.edits.get('laptop');
  const numbers = isNumbered ? laptopNumbers(evening) : new Map<string, number>();
  const number = numbers.get(ownLaptop.id) ?? ownLaptop.number;
  if (number !== ownLaptop.number) ownLaptop = { ...ownLaptop, number };
  const tables = [...rows.tables, ...[...numbers].map(([id, number]) => ({ id, number }))];
  return {
    before: command.type === 'start-session' ? null : before,
    after: { ...evening, table, ownLaptop },
    at,
    rows: { ...rows, tables },
    logos: change.logos ?? [],
  };
}

/** `balances` are those that it changes, as they will be. */
export function topicsOf(
  { before, after, rows }: Commit,
  balances: ReadonlyMap<string, Balances>,
): readonly EveningTopic[] {
  if (!before?.open) return EVENING_TOPICS;
  const { guests } = before;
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
      after.queue !== before.queue ||
      after.edits.get('seats') !== before.edits.get('seats'),
    results: rows.records.some(
      (it) => it.kind === 'round' || it.kind === 'reversal' || (it.kind === 'cashier' && it.of),
    ),
    history:
      rows.rounds.length + rows.records.length > 0 || rows.commands.some(({ noted }) => noted),
    prizes: after.prizes !== before.prizes,
    crowd: after.crowd !== before.crowd || rows.records.some((it) => 'roundId' in it),
    donations: after.donations !== before.donations,
    order:
      after.order !== before.order ||
      after.show !== before.show ||
      rows.commands.some(({ command }) => command.type === 'save-file'),
  };
  return EVENING_TOPICS.filter((topic) => changed[topic]);
}
