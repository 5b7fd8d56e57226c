import { extname, join } from 'node:path';
import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import type { Desktop } from '../app/desktop.ts';
import { EVENING_FILE_ENDING } from '../contract/laptops/files.ts';
import { systemFolder } from './system-folders.ts';

const KINDS: Record<string, string> = {
  csv: 'Spreadsheet (CSV)',
  xlsx: 'Excel workbook',
  pdf: 'PDF document',
  txt: 'Text',
  [EVENING_FILE_ENDING]: 'Seven Boxes evening',
};

export function fileDialogs(
  over: BrowserWindow,
): Pick<Desktop, 'askWhereToSave' | 'askForFolder' | 'askForBackup'> {
  async function choose(options: OpenDialogOptions): Promise<string | null> {
    const defaultPath = systemFolder('home');
    const { canceled, filePaths } = await dialog.showOpenDialog(over, { defaultPath, ...options });
    return canceled ? null : (filePaths[0] ?? null);
  }

  return {
    async askWhereToSave(suggestedName) {
      const ending = extname(suggestedName).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(over, {
        defaultPath: join(systemFolder('documents') ?? '', suggestedName),
        filters: [{ name: KINDS[ending] ?? ending, extensions: [ending] }],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      return canceled ? null : filePath;
    },
    askForFolder: (title) => choose({ title, properties: ['openDirectory', 'createDirectory'] }),
    askForBackup: () =>
      choose({
        title: 'Choose a backup to restore',
        filters: [{ name: 'Seven Boxes backup', extensions: ['sqlite'] }],
        properties: ['openFile'],
      }),
  };
}
