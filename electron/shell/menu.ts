import { Menu, shell, type MenuItemConstructorOptions } from 'electron';
import { logFileIn } from './log-file.ts';
import { hotReloadServer } from './pages.ts';

const FOR_DEVELOPERS: MenuItemConstructorOptions[] = [
  { role: 'reload' },
  { role: 'toggleDevTools' },
];

/** In place of Electron's default, whose Reload and Zoom are one slip away from the table's keys. */
export function installMenu(folder: string): void {
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
      { role: 'editMenu' },
      {
        label: 'View',
        submenu: [{ role: 'togglefullscreen' }, ...(hotReloadServer ? FOR_DEVELOPERS : [])],
      },
      {
        role: 'help',
        submenu: [
          { id: 'log', label: 'Open the Log', click: () => void shell.openPath(logFileIn(folder)) },
        ],
      },
    ]),
  );
}
