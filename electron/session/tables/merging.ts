// A further table's file, added to the main table's books: whole, or not at all.
import { counted } from '../../contract/figures.ts';
import { Refused } from '../../contract/refusal.ts';
import { commitOf } from '../commit.ts';
import type { Evening, World } from '../evening.ts';
import { isOverdrawn } from '../guest.ts';
import { audit } from '../history/audit.ts';
import { requireMainTable } from '../objections.ts';
import type { Store } from '../store.ts';
import { additionsFrom } from './additions.ts';
import { tableNumberOf, type EveningFile } from './evening-file.ts';
import { checked, stored } from './soundness.ts';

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
