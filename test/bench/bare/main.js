// The yardstick: two sandboxed windows and one durable commit a press, with nothing else.
import Database from 'better-sqlite3';
import { app, BrowserWindow, ipcMain, screen } from 'electron';
import { join } from 'node:path';

// The two switches that Seven Boxes gives Chromium.
app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
app.commandLine.appendSwitch('no-proxy-server');

const database = new Database(join(app.getPath('userData'), 'bare.sqlite'));
database.pragma('journal_mode = WAL');
database.pragma('synchronous = FULL');
database.pragma('fullfsync = ON');
database.exec('CREATE TABLE IF NOT EXISTS presses (name TEXT)');
const record = database.prepare('INSERT INTO presses VALUES (?)');

function open(page, bounds, show) {
  const window = new BrowserWindow({
    ...bounds,
    show: false,
    backgroundColor: '#0b4a36',
    webPreferences: {
      preload: join(import.meta.dirname, 'preload.cjs'),
      backgroundThrottling: false,
      spellcheck: false,
    },
  });
  window.once('ready-to-show', () => show(window));
  void window.loadFile(`${page}/index.html`);
  return window;
}

void app.whenReady().then(() => {
  const [laptop, projector] = screen.getAllDisplays().sort((a, b) => a.bounds.x - b.bounds.x);
  const windows = [
    open('dealer', laptop.workArea, (window) => {
      window.maximize();
      window.show();
    }),
    open('projector', projector.bounds, (window) => {
      window.removeMenu();
      window.showInactive();
      window.setFullScreen(true);
    }),
  ];
  ipcMain.handle('press', (_event, name) => {
    const count = record.run(name).lastInsertRowid;
    for (const { webContents } of windows) webContents.send('view', { name, count });
  });
});
