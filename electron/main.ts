// Wiring only: the one place where the concrete parts meet.
import { randomInt, randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import type { World } from './session/evening.ts';
import { Pit } from './session/pit.ts';
import { openDealerWindow } from './shell/dealer-window.ts';
import { exportTotals } from './shell/export-dialog.ts';
import { openGateway } from './shell/gateway.ts';
import { installMenu } from './shell/menu.ts';
import { registerPageScheme, servePages } from './shell/pages.ts';
import { Projector } from './shell/projector.ts';
import { DATABASE_FILE, openDatabase } from './storage/database.ts';
import { sqliteStore } from './storage/sqlite-store.ts';

const world: World = { now: Date.now, newId: randomUUID, randomBelow: (limit) => randomInt(limit) };

function start(): void {
  const folder = app.getPath('userData');
  mkdirSync(folder, { recursive: true });
  const database = openDatabase(join(folder, DATABASE_FILE));
  app.on('will-quit', () => database.close());
  const pit = new Pit(sqliteStore(database), world);

  servePages();
  installMenu();
  const dealer = openDealerWindow();
  const projector = new Projector(dealer);
  openGateway({
    pit,
    dealer: dealer.webContents,
    projector,
    exportTotals: (session) => exportTotals(dealer, pit, session),
  });
  projector.show();

  dealer.on('closed', () => app.quit());
  app.on('second-instance', () => {
    if (dealer.isMinimized()) dealer.restore();
    dealer.focus();
  });
}

// Two copies would each deal from their own memory of the shoe.
if (app.requestSingleInstanceLock()) {
  registerPageScheme();
  app
    .whenReady()
    .then(start)
    .catch((error: Error) => {
      dialog.showErrorBox('Seven Boxes could not open its saved evenings', error.message);
      app.exit(1);
    });
} else {
  app.quit();
}
