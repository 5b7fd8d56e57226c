// How many guests a row stands for.
import { numberIn, plain } from './cells.ts';
import type { Column } from './columns.ts';
import { means, nameHeading } from './headings.ts';
import { cellAt, type Row } from './sheet.ts';
import { isYes } from './statuses.ts';

/** The columns that tell one order from another: its number, or else its buyer, or else an address. */
function orderColumns(columns: readonly Column[]): Column[] {
  const signs = [
    (heading: string) => means(heading, 'order'),
    (heading: string) => nameHeading(heading)?.owner === 'buyer',
    (heading: string) => means(heading, 'email'),
  ];
  const found = signs.map((sign) => columns.filter(({ heading }) => sign(heading)));
  return found.find((some) => some.length > 0) ?? [];
}

/** Some exports give each attendee a row, and repeat the whole order's quantity on every one. */
function rowsSharingAQuantity(
  rows: readonly Row[],
  columns: readonly Column[],
  quantity: Column,
  nameOf: (row: Row) => string,
): Set<Row> {
  const identifying = orderColumns(columns);
  const orders = new Map<string, Row[]>();
  for (const row of rows) {
    const order = identifying.map(({ place }) => plain(cellAt(row, place))).join('');
    if (order === '') continue;
    const key = `${order}\n${cellAt(row, quantity.place)}`;
    if (!orders.get(key)?.push(row)) orders.set(key, [row]);
  }
  const isNumbered = identifying.some(({ heading }) => means(heading, 'order'));
  const isShared = (order: Row[]): boolean => {
    const addsUp = order.length === numberIn(cellAt(order[0], quantity.place));
    const namesDiffer = new Set(order.map(nameOf)).size > 1;
    return isNumbered ? addsUp || namesDiffer : addsUp && namesDiffer;
  };
  return new Set([...orders.values()].filter(isShared).flat());
}

/** A size may be nought, negative or a fraction: the caller says what is wrong with it. */
export function partySizes(
  rows: readonly Row[],
  columns: readonly Column[],
  quantity: Column | undefined,
  nameOf: (row: Row) => string,
  saidYes: (row: Row) => boolean,
): (row: Row) => number {
  if (!quantity) return () => 1;
  const cell = (row: Row): string => cellAt(row, quantity.place);
  // Somebody who is coming with 0 guests is not counting themselves.
  if (
    means(quantity.heading, 'extras') ||
    rows.some((row) => numberIn(cell(row)) === 0 && saidYes(row))
  ) {
    return (row) => 1 + (numberIn(cell(row)) ?? Number(isYes(cell(row))));
  }
  const sharing = rowsSharingAQuantity(rows, columns, quantity, nameOf);
  return (row) => (sharing.has(row) ? 1 : (numberIn(cell(row)) ?? 1));
}
