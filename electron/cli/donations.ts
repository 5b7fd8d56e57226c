import { donationsCsv } from '../files/donation-columns.ts';
import { printExport } from './stored-evening.ts';

export const run = (args: string[]): Promise<void> =>
  printExport('donations', args, (evening) => donationsCsv(evening));
