import { totalsIn } from '../features/prizes/totals.ts';
import { totalsCsv } from '../files/totals-csv.ts';
import { printExport } from './stored-evening.ts';

export const run = (args: string[]): Promise<void> =>
  printExport('totals', args, (evening, history) => totalsCsv(totalsIn(evening, history)));
