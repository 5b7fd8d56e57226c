import { isMain, type Evening } from './evening.ts';
import type { Table } from './table/table.ts';

/** This laptop's copy of an evening, and the table that it deals. */
export interface State {
  readonly evening: Evening;
  readonly table: Table;
}

/** A further table, which only a file brings together with the rest. */
export const isApart = ({ evening, table }: State): boolean =>
  !evening.live && !isMain(evening, table);
