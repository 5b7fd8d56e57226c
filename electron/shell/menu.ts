import { Menu } from 'electron';

/** In place of Electron's default, whose Reload and Zoom are one slip away from the table's keys. */
export function installMenu(): void {
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
      { role: 'editMenu' },
      { label: 'View', submenu: [{ role: 'togglefullscreen' }] },
    ]),
  );
}
