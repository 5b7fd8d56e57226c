// Wiring only: the one place where the concrete parts meet.
import { uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { app, Menu, type BrowserWindow } from 'electron';
import type { App } from './app/app.ts';
import type { Dependencies } from './app/dependencies.ts';
import { launchApp, openSoon } from './app/launch-app.ts';
import type { LazyCode } from './app/lazy-code.ts';
import { fineUptime } from './app/fine-uptime.ts';
import type { Router } from './app/router.ts';
import { runAfter } from './app/timers.ts';
import { adapters } from './network/adapters.ts';
import { FILE_VERSION } from './evening/evening-file.ts';
import { realWorld } from './real-world.ts';
import { openDealerWindow } from './shell/dealer-window.ts';
import { serveWindows } from './shell/ipc.ts';
import { superviseLeaving } from './shell/leaving.ts';
import { lockDown } from './shell/lockdown.ts';
import { logStrayFaults, openLog } from './shell/log-file.ts';
import { installMenu } from './shell/menu.ts';
import { inOwnProcess } from './shell/network-process.ts';
import { collectOpenedFiles } from './shell/opened-files.ts';
import { preparePages, servePages } from './shell/pages.ts';
import { Projector } from './shell/projector/projector.ts';
import { stayAwakeWhileOpen } from './shell/sleep-blocker.ts';
import { dataFolder } from './shell/system-folders.ts';
import { threadedFileJobs } from './workers/threaded-file-jobs.ts';
import { threadedOdds } from './workers/threaded-odds.ts';

/** With `--check FILE` the app only checks this laptop, and leaves the saved evenings shut. */
const loadCheck =
  process.argv.some((arg) => /^--check(=|$)/.test(arg)) &&
  (() => import('./shell/laptop-check/unattended.ts'));

const TICK_MS = 3000;
/** At launch the windows have the processor to themselves for this long. */
const WINDOWS_FIRST_MS = 1000;

function openApp(folder: string): { core: App; router: LazyCode<Router> } {
  const windowsAreUp = app.whenReady().then(() => delay(WINDOWS_FIRST_MS));
  const log = openLog(folder, windowsAreUp);
  logStrayFaults(log);
  log.info(
    `Seven Boxes ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform}`,
  );
  const dependencies: Dependencies = {
    folder,
    log,
    world: realWorld,
    uptime: fineUptime(
      () => uptime() * 1000,
      () => performance.now(),
    ),
    after: runAfter,
    fileJobs: threadedFileJobs(join(import.meta.dirname, 'file-thread.cjs')),
    oddsService: threadedOdds(join(import.meta.dirname, 'odds-thread.cjs')),
    // Laptops pair only if this is the same. A build with an older format would misread this one's records.
    version: `${app.getVersion()} (format ${FILE_VERSION})`,
    laptopNetwork: inOwnProcess(join(import.meta.dirname, 'laptops-process.cjs'), 'Laptops'),
    phoneNetwork: inOwnProcess(
      join(import.meta.dirname, 'phones-process.cjs'),
      'Phones',
      windowsAreUp,
    ),
    adapters,
  };
  const { app: core, router } = launchApp(dependencies, windowsAreUp);
  if (loadCheck) return { core, router };
  openSoon(core);
  setInterval(() => void core.tick(), TICK_MS);
  return { core, router };
}

/** Opens both windows, and gives the dealer's. */
function openWindows(core: App, router: LazyCode<Router>): BrowserWindow {
  servePages((id) => core.databaseFile.shown?.store.logo(id));

  const dealer = openDealerWindow(core.dependencies);
  installMenu(core, dealer);
  // Both windows take their last size while they are empty, or each page would be drawn three times.
  dealer.maximize();
  dealer.show();
  const projector = new Projector(dealer, core.dependencies);
  serveWindows(core, router, dealer, projector);
  stayAwakeWhileOpen(core);
  superviseLeaving(dealer, core);
  if (loadCheck) void loadCheck().then((code) => code.checkUnattended(core, dealer, projector));
  return dealer;
}

const folder = dataFolder();
// Two copies would each deal from their own memory of the shoe.
if (folder && app.requestSingleInstanceLock()) {
  preparePages();

  lockDown();
  // Unless told otherwise, Electron would build a menu of its own, only to have it replaced.
  Menu.setApplicationMenu(null);
  const passFilesTo = collectOpenedFiles();
  const { core, router } = openApp(folder);
  void app.whenReady().then(() => passFilesTo(openWindows(core, router)));
} else if (loadCheck) {
  void loadCheck().then((code) => code.refuseToCheck());
} else {
  app.quit();
}
