// Another laptop's file, brought into this one's database: whole and with its books checked, or not at all.
import { freshShoe } from '../../blackjack/shoe.ts';
import { isOver } from '../../blackjack/round.ts';
import { counted, figure } from '../../contract/figures.ts';
import { MOST_GUESTS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { FileSummary } from '../../contract/tables.ts';
import { commitOf } from '../commit.ts';
import { replayed } from '../dealt-round.ts';
import type { Change, Evening, World } from '../evening.ts';
import { isOverdrawn } from '../guest.ts';
import { audit } from '../history/audit.ts';
import { movement } from '../ledger.ts';
import { refuseContradictions, requireMainTable } from '../objections.ts';
import { afterRestore } from '../presses/hosting.ts';
import { NO_FINALE } from '../prizes/finale.ts';
import { isCountable } from '../solvency.ts';
import type { Store } from '../store.ts';
import { stakesAt } from '../table.ts';
import { additionsFrom, unsharedPresses } from './additions.ts';
import { tableNumberOf, type EveningFile } from './evening-file.ts';

const unsound = (why: string): Refused =>
  new Refused(
    'malformed',
    `That file is damaged, or has been altered, so nothing was taken from it. ${why}`,
  );

function stored<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('An evening that was just stored cannot be read');
  return value;
}

/** Whether the dealer could carry on from it. */
function isPlayable({ table: { round, seats, final }, stacks }: Evening): boolean {
  const finalists = seats.filter(({ guest, box }, at) => stacks.has(guest) && box === at + 1);
  if (
    final &&
    [finalists, ...final.stacks].some(({ length }) => length !== seats.length || length < 2)
  )
    return false;
  if (!round) return true;
  const played = replayed(round);
  const { kind } = played.awaits;
  return (
    (round.real ? kind !== 'hole-card' : ['insurance', 'move', 'nothing'].includes(kind)) &&
    isOver(played) === (round.results !== null) &&
    (played.holeCardDown && !round.real) === (round.holeCard !== null) &&
    round.final === (final?.id ?? null) &&
    seats.flatMap(stakesAt).every(({ bet }) => bet === 0) &&
    round.bets.every(({ box }) => seats.some((seat) => seat.box === box))
  );
}

/** The evening as it is now stored, unless its books have more than `excused` differences. */
function checked(store: Store, sessionId: string, excused: number): Evening {
  const books = stored(store.books(sessionId));
  const { evening } = books;
  if (evening.guests.size > MOST_GUESTS) {
    throw new Refused('over-the-limit', `That would make more than ${figure(MOST_GUESTS)} guests.`);
  }
  if (!evening.guests.all().every(({ balances }) => isCountable(balances))) {
    throw unsound('It has more chips than can be counted.');
  }
  const { differences, differencesInAll } = audit(books);
  if (differencesInAll > excused) throw unsound(differences.at(-1) ?? '');
  if (!isPlayable(evening)) throw unsound('Its round cannot be played on.');
  return evening;
}

function asFurtherTable(file: EveningFile, number: number, world: World): EveningFile {
  if (tableNumberOf(file) !== 1) {
    throw new Refused(
      'wrong-moment',
      'A further table starts from the main laptop’s file, not from another table’s.',
    );
  }
  if (file.own.final)
    throw new Refused(
      'wrong-moment',
      'That file was saved during the final table, so can only be taken over.',
    );
  const table = world.newId();
  const shoe = freshShoe(file.settings.rules.decks, world.randomBelow);
  // Table 2's guests are 2,001 and on, unless the main laptop's own numbers come near that.
  const block = file.guests.length < 1000 ? 1000 : MOST_GUESTS;
  return {
    ...file,
    show: { ...file.show, scene: 'table' },
    finale: { ...NO_FINALE, plan: file.finale.plan },
    tables: [...file.tables, { id: table, number }],
    own: {
      table,
      firstGuest: number * block + 1,
      turn: 0,
      seats: [],
      queue: [],
      final: null,
      onTheFelt: null,
      roundsDealt: 0,
      shoe,
    },
  };
}

/** Stakes that lay on the main table's felt are the guests' to play with here. */
const freshFelt = ({ guests, settings, tableNumber }: Evening): Change => ({
  summary: `${settings.title} was opened as table ${tableNumber}`,
  movements: guests.all().flatMap(({ id, balances }) => movement('stake-back', id, balances.felt)),
});

export function openFile(store: Store, world: World, file: EveningFile, table?: number): Evening {
  refuseContradictions(file.settings.rules);
  return store.atomically(() => {
    store.adopt(file);
    checked(store, file.id, 0);
    if (table) store.adopt(asFurtherTable(file, table, world));
    const evening = stored(store.load(file.id));
    // Whoever has the file has the shoe, so it deals no more than the round in play.
    const change = table
      ? freshFelt(evening)
      : { ...afterRestore(evening), summary: 'The evening was taken over from its file' };
    const deed = { id: world.newId(), type: 'open-file' } as const;
    store.commit(commitOf(evening, deed, { ...change, noted: true, open: true }, world));
    return stored(store.load(file.id));
  });
}

function requireFurtherTable(evening: Evening, file: EveningFile): void {
  requireMainTable(evening, 'Tables are merged');
  if (file.id !== evening.id) {
    const { title } = file.settings;
    throw new Refused(
      'not-found',
      `That file is of another evening, ${title}. A further table must start from this evening’s file.`,
    );
  }
  if (tableNumberOf(file) === 1 || file.own.table === evening.tableId) {
    throw new Refused(
      'wrong-moment',
      'That is the main table’s own file. Merge one that a further table has saved.',
    );
  }
}

const settledIn = ({ rounds }: EveningFile, table: string): number =>
  rounds.filter((round) => round.table === table && round.status === 'settled').length;

export function mergeFile(
  store: Store,
  world: World,
  before: Evening,
  file: EveningFile,
): { evening: Evening; words: string } {
  requireFurtherTable(before, file);
  const ours = stored(store.file(before.id));
  const additions = additionsFrom(ours, file);
  const table = `Table ${tableNumberOf(file)}`;
  if (!additions) return { evening: before, words: `${table} has nothing new in that file.` };

  return store.atomically(() => {
    const excused = audit(stored(store.books(before.id))).differencesInAll;
    store.add(before.id, additions);
    const evening = checked(store, before.id, excused);
    const rounds = Math.max(0, settledIn(file, file.own.table) - settledIn(ours, file.own.table));
    const guests = evening.guests.size - before.guests.size;
    const summary = `${table} was merged, adding ${counted(rounds, 'round')} and ${counted(guests, 'guest')}`;
    const deed = { id: world.newId(), type: 'merge-table' } as const;
    store.commit(commitOf(evening, deed, { summary, noted: true }, world));

    const numbers = new Map(file.guests.map(({ id, number }) => [id, number]));
    const renumbered = additions.guests.some(
      ({ id, number }) => (numbers.get(id) ?? number) !== number,
    );
    const overdrawn = evening.guests.all().filter(isOverdrawn).length;
    const words = [
      summary,
      ...(renumbered ? ['Some guests’ numbers were taken, so they have new ones'] : []),
      ...(overdrawn
        ? [`${counted(overdrawn, 'guest')} spent the same chips twice: see Guests`]
        : []),
    ];
    return { evening, words: `${words.join('. ')}.` };
  });
}

export function summaryOf(
  file: EveningFile,
  savedAt: number,
  ours: EveningFile | undefined,
): FileSummary {
  const onTheFelt = file.rounds.find(({ id }) => id === file.own.onTheFelt?.round);
  return {
    title: file.settings.title,
    table: tableNumberOf(file),
    savedAt,
    guests: file.guests.filter(({ mergedInto }) => !mergedInto).length,
    rounds: file.rounds.filter(({ status }) => status === 'settled').length,
    midHand: onTheFelt?.status === 'in-play',
    wouldLose: ours ? unsharedPresses(ours, file).length : 0,
  };
}
