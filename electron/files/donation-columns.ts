import type { CashBox, TreasurerLine } from '../contract/donations/views.ts';
import { majorUnits } from '../contract/money.ts';
import type { Evening } from '../core/evening.ts';
import { requireCause } from '../features/donations/cause.ts';
import { treasurerAccounts } from '../features/donations/treasurer.ts';
import { csvOf } from './csv.ts';
import { roomTime, tableOf, type Columns, type Table } from './table.ts';

/** `null` leaves the cell empty. */
const inMoney =
  <Row extends Pick<CashBox, 'currency'>>(amount: (row: Row) => number | null) =>
  (row: Row): { money: number; digits: number } | null => {
    const minor = amount(row);
    return minor === null
      ? null
      : { money: majorUnits(minor, row.currency), digits: row.currency.digits };
  };

/** Scripts read these: a column may be added at the end, but never renamed, moved or dropped. */
const DONATIONS: Columns<TreasurerLine> = {
  Donation: (line) => line.number,
  Time: (line) => roomTime(line.at),
  Laptop: (line) => line.laptop,
  Entry: (line) => line.entry,
  'Guest number': (line) => line.donor?.number ?? null,
  Name: (line) => line.donor?.name ?? null,
  Currency: (line) => line.currency.code,
  Amount: inMoney((line) => line.amount || null),
  Cash: inMoney((line) => line.cash || null),
  Card: inMoney((line) => line.card || null),
  Owed: inMoney((line) => line.pledged || null),
  Chips: (line) => line.chips || null,
  Tickets: (line) => line.tickets || null,
  Status: (line) => line.status || null,
  Note: (line) => line.note || null,
  'Bank transfer': inMoney((line) => line.transfer || null),
  Cheque: inMoney((line) => line.cheque || null),
  Volunteer: (line) => line.volunteer,
};

const CASHING_UP: Columns<CashBox> = {
  Laptop: (box) => box.laptop,
  Currency: (box) => box.currency.code,
  Cash: inMoney((box) => box.cash),
  Card: inMoney((box) => box.card),
  Owed: inMoney((box) => box.pledged),
  'Counted cash': inMoney((box) => box.counted),
  Difference: inMoney(({ counted, cash }) => (counted === null ? null : counted - cash)),
  'Bank transfer': inMoney((box) => box.transfer),
  Cheque: inMoney((box) => box.cheque),
  Volunteer: (box) => box.volunteer,
};

export const donationsTable = (lines: readonly TreasurerLine[]): Table => tableOf(DONATIONS, lines);
export const cashingUpTable = (boxes: readonly CashBox[]): Table => tableOf(CASHING_UP, boxes);

/** Refuses an evening that raises no money. */
export function donationsCsv(evening: Evening, separator?: string): string {
  requireCause(evening);
  return csvOf(donationsTable(treasurerAccounts(evening)?.lines ?? []), separator);
}
