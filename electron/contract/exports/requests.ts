import { z } from 'zod';
import { csvSeparator, line, request } from '../fields.ts';

export const EXPORT_TASKS = [
  request('export-totals', { evening: z.uuid(), separator: csvSeparator }),
  request('export-all', { evening: z.uuid(), separator: csvSeparator }),
  request('export', {
    evening: z.uuid(),
    what: z.enum(['workbook', 'report', 'treasurer', 'cards', 'slips', 'strategy', 'table-sheet']),
  }),
  request('set-firm', { firm: line('the firm’s name').nullable() }),
] as const;
