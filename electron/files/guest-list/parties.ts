// How many guests a row stands for, and which rows belong together.
import { grouped } from '../../contract/lists.ts';
import type { ListedRow } from '../../features/guest-list/rows/listed-rows.ts';
import { isNo, isUnderstood, isYes } from './answers.ts';
import { isName, isPerson, nameIn, numberIn, plain } from './cells.ts';
import { means } from './headings.ts';
import { select, type Listing } from './roles.ts';
import { cellAt, cellsAt, type Row } from './sheet.ts';

const UNNAMED = /^(tb[acd]|(a )?guest|plus one|partner|unknown)$/i;

function partnersIn(row: Row, listing: Listing): string[] {
  const partners: string[] = [];
  for (const { heading, place } of select(listing, 'extra')) {
    const cell = cellAt(row, place);
    if (isNo(cell) && /attend|coming|rsvp/i.test(heading)) return [];
    const after = cell.replace(/^yes ?[,:–-] /i, '');
    const name = nameIn(isPerson(after) ? after : cell);
    if (!isName(name) || isUnderstood(name) || UNNAMED.test(name) || numberIn(name) !== null)
      continue;
    const several = name.split(/ ?[,;&/] ?| and /);
    if (/last|sur|nach|achter/i.test(heading)) partners.push(`${partners.pop() ?? ''} ${name}`);
    else partners.push(...(several.every(isPerson) ? several : [name]));
  }
  return partners;
}

type Party = Pick<ListedRow, 'size' | 'isSingle' | 'uncounted' | 'partners' | 'order'>;

/** A size may be nought, negative or a fraction: the caller says what is wrong with it. */
export function partyReader(listing: Listing, nameOf: (row: Row) => string): (row: Row) => Party {
  const { body: rows, columns } = listing;
  const [counts, extras] = [select(listing, 'party'), select(listing, 'extra')];
  const numbers = columns.filter(({ heading }) => means(heading, 'order'));
  const named = columns.filter(({ names }) => names?.owner === 'buyer');
  const mailed = columns.filter(({ heading }) => means(heading, 'email'));
  const buyers = [numbers, named, mailed].find(([some]) => some) ?? [];
  const buyerOf = (row: Row): string => plain(cellsAt(row, buyers).join(' '));
  // Adults and children may be counted apart.
  const countIn = (row: Row): number | null => {
    const some = cellsAt(row, counts).flatMap((cell) => numberIn(cell) ?? []);
    return some.length > 0 ? some.reduce((sum, it) => sum + it) : null;
  };

  // Some exports give each attendee a row, and repeat the whole order's quantity on every one.
  const orders = grouped(rows.filter(buyerOf), (row) => `${buyerOf(row)} ${countIn(row)}`);
  const isShared = (order: Row[]): boolean => {
    const signs = [order.length === countIn(order[0] as Row), new Set(order.map(nameOf)).size > 1];
    return numbers[0] ? signs.some(Boolean) : signs.every(Boolean);
  };
  const merged = rows.filter((_, at) => counts.some((it) => rows[at + 1]?.merged?.[it.place]));
  const sharing = new Set([...orders.values()].filter(isShared).flat().concat(merged));
  // Somebody who is coming with 0 guests is not counting themselves.
  const answers = select(listing, 'answer');
  const self = Number(rows.some((row) => countIn(row) === 0 && cellsAt(row, answers).some(isYes)));

  return (row) => {
    const counted = sharing.has(row) ? 1 : self + (countIn(row) ?? 1 - self);
    const partners = partnersIn(row, listing);
    const more = cellsAt(row, extras).map((it) => numberIn(it) ?? +(isYes(it) || UNNAMED.test(it)));
    const size = counted > 0 ? Math.max(counted, 1 + Math.max(partners.length, ...more)) : counted;
    const uncounted = countIn(row) === null ? nameIn(cellsAt(row, counts)[0] ?? '') : '';
    return {
      size,
      isSingle: countIn(row) === 1,
      uncounted,
      partners,
      order: numbers[0] ? buyerOf(row) : '',
    };
  };
}
