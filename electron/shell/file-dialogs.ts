import { join } from 'node:path';
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import type { Doorman } from '../office/errands.ts';

export function fileDialogs(over: BrowserWindow): Omit<Doorman, 'orderProjector'> {
  async function choose(options: OpenDialogOptions): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(over, {
      defaultPath: app.getPath('home'),
      ...options,
    });
    return canceled ? null : (filePaths[0] ?? null);
  }

  return {
    async askWhereToSave(suggestedName) {
      const { canceled, filePath } = await dialog.showSaveDialog(over, {
        title: 'Export chip totals',
        defaultPath: join(app.getPath('documents'), suggestedName),
        filters: [{ name: 'Spreadsheet (CSV)', extensions: ['csv'] }],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      return canceled ? null : filePath;
    },
    askForFolder: () =>
      choose({
        title: 'Choose a second folder for backups',
        properties: ['openDirectory', 'createDirectory'],
      }),
    askForBackup: () =>
      choose({
        title: 'Choose a backup to restore',
        filters: [{ name: 'Seven Boxes backup', extensions: ['sqlite'] }],
        properties: ['openFile'],
      }),
  };
}
