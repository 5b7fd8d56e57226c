import type { Total } from '../contract/exports/papers.ts';
import { csvOf } from './csv.ts';
import { totalsTable } from './total-columns.ts';

export const totalsCsv = (totals: readonly Total[], delimiter?: string): string =>
  csvOf(totalsTable(totals), delimiter);
