import { basename, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { totalsCsv, totalsFileName } from '../files/totals-csv.ts';
import { writeWholeFile } from '../files/whole-file.ts';
import type { Pit } from '../session/pit.ts';

/** Asks where, and saves a session's chip totals. Gives the file's name, or `null` on Cancel. */
export async function exportTotals(
  over: BrowserWindow,
  pit: Pit,
  session: string,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(over, {
    title: 'Export chip totals',
    defaultPath: join(app.getPath('documents'), totalsFileName(pit.totals(session).title)),
    filters: [{ name: 'Spreadsheet (CSV)', extensions: ['csv'] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  await writeWholeFile(filePath, totalsCsv(pit.totals(session).standings));
  return basename(filePath);
}
