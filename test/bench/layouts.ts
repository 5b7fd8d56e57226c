// Reading 10,000 guests from a seating plan, against the same guests in one column.
import { readGuestList } from '../../electron/files/guest-list/read-guest-list.ts';
import { guestList } from '../support/party.ts';
import { median, timesAtMost } from './figures.ts';

const NAMES = guestList(10_000).map(({ name }) => name);

async function millisecondsFor(rows) {
  const bytes = Buffer.from(rows.map((row) => row.join('\t')).join('\n'));
  const start = performance.now();
  const { guests } = await readGuestList(bytes);
  if (guests.length !== NAMES.length || !guests.every(({ team }) => team))
    throw new Error(`${guests.length} guests were read, or some without their table.`);
  return performance.now() - start;
}

export async function layouts() {
  const figures = [];
  for (const count of [1_000, 10]) {
    const tables = Array.from({ length: count }, (_, at) => `Table ${at + 1}`);
    const column = [['Name', 'Table'], ...NAMES.map((name, at) => [name, tables[at % count]])];
    const seats = Array.from({ length: NAMES.length / count }, (_, row) =>
      NAMES.slice(row * count, (row + 1) * count),
    );
    const [ours, theirs] = [[], []];
    for (let turn = 0; turn < 9; turn++) {
      ours.push(await millisecondsFor([tables, ...seats]));
      theirs.push(await millisecondsFor(column));
    }
    figures.push(
      timesAtMost(2, `a grid of ${count} tables, to a column`, median(ours), median(theirs), 'ms'),
    );
  }
  return figures;
}
