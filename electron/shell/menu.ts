// This menu replaces Electron's default, whose Reload and Zoom are one slip away from the table's keys.
import { app, BrowserWindow, Menu, shell, type MenuItemConstructorOptions } from 'electron';
import type { App } from '../app/app.ts';
import { CHANNELS, type MenuChoice } from '../contract/bridge.ts';
import {
  BETWEEN_EVENINGS,
  NO_SWITCHES,
  screensFor,
  shortcutOf,
  type Switches,
} from '../contract/screens.ts';
import { SCENE_NAMES, scenesFor } from '../contract/show/show.ts';
import { switchesOf } from '../evening/views/dealer-view.ts';
import { logFileIn } from './log-file.ts';
import { hotReloadServer } from './pages.ts';

type Item = MenuItemConstructorOptions;
type Stage = 'trouble' | 'lobby' | 'evening' | 'practice';

const ON_A_MAC = process.platform === 'darwin';
const RULE: Item = { type: 'separator' };
const only = (wanted: unknown, ...items: Item[]): Item[] => (wanted ? items : []);

/** The app menu has no Hide: Cmd+H is a slip away from Hit, and would take the projector with it. */
const MAC_APP_MENU: Item = {
  role: 'appMenu',
  submenu: [{ role: 'about' }, RULE, { role: 'services' }, RULE, { role: 'quit' }],
};

function stageOf({ practice, rehearsal, databaseFile: { shown } }: App): Stage {
  if (practice ?? rehearsal) return 'practice';
  if (!shown) return 'trouble';
  return shown.evening ? 'evening' : 'lobby';
}

const switchesInUse = ({ practice, databaseFile: { shown } }: App): Switches =>
  shown?.evening && !practice ? switchesOf(shown.evening) : NO_SWITCHES;

function menus(
  stage: Stage,
  switches: Switches,
  folder: string,
  choose: (choice: MenuChoice) => void,
): Item[] {
  const item = (
    label: string,
    choice: MenuChoice,
    enabled: boolean,
    accelerator?: string,
  ): Item => ({
    id: label,
    label,
    enabled,
    accelerator,
    click: () => choose(choice),
  });
  const isOpen = stage === 'evening';
  const atATable = isOpen || stage === 'practice';
  const hosting = isOpen || stage === 'lobby';
  return [
    ...only(ON_A_MAC, MAC_APP_MENU),
    {
      label: '&File',
      submenu: [
        item('Import Guests…', { action: 'import' }, isOpen, 'CmdOrCtrl+I'),
        item('Export…', { action: 'export' }, isOpen, 'CmdOrCtrl+E'),
        item('Other Tables…', { action: 'tables' }, isOpen),
        RULE,
        { role: ON_A_MAC ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        ...(atATable ? screensFor(switches) : BETWEEN_EVENINGS).map((screen) =>
          item(screen, { screen }, hosting, `CmdOrCtrl+${shortcutOf(screen, atATable)}`),
        ),
        RULE,
        { role: 'togglefullscreen' },
        ...only(hotReloadServer, { role: 'reload' }, { role: 'toggleDevTools' }),
      ],
    },
    {
      label: '&Projector',
      submenu: [
        ...scenesFor(switches).map((scene, place) =>
          item(`Show ${SCENE_NAMES[scene]}`, { scene }, atATable, `F${place + 1}`),
        ),
        RULE,
        item('Sound On or Off', { action: 'mute' }, true, 'CmdOrCtrl+Shift+M'),
        item('Restart Projector', { action: 'restart-projector' }, true),
      ],
    },
    ...only(ON_A_MAC, { role: 'windowMenu' }),
    {
      role: 'help',
      submenu: [
        item('Practice Table', { action: 'practise' }, stage !== 'trouble'),
        ...only(
          switches.roulette,
          item('Practice Roulette', { action: 'practise-roulette' }, true),
        ),
        item('The Keys', { action: 'keys' }, true),
        item('Check This Laptop…', { action: 'check-laptop' }, stage !== 'practice'),
        { id: 'log', label: 'Open the Log', click: () => void shell.openPath(logFileIn(folder)) },
        ...only(!ON_A_MAC, RULE, { role: 'about' }),
      ],
    },
  ];
}

export function installMenu(core: App, dealer: BrowserWindow): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: 'Chips are play money. MIT licence.',
  });
  const choose = (choice: MenuChoice): void => dealer.webContents.send(CHANNELS.menu, choice);
  let built = '';

  function follow(): void {
    const [stage, switches] = [stageOf(core), switchesInUse(core)];
    const wanted = JSON.stringify([stage, switches]);
    if (wanted === built || dealer.isDestroyed()) return;
    built = wanted;
    Menu.setApplicationMenu(
      Menu.buildFromTemplate(menus(stage, switches, core.dependencies.folder, choose)),
    );
    // Outside macOS, setting the app's menu has hung it on the projector's window too.
    for (const window of BrowserWindow.getAllWindows()) if (window !== dealer) window.removeMenu();
  }

  // Pressed alone, Alt would hand the table's keys to the menu bar. With a letter it still opens a menu.
  dealer.webContents.on('before-input-event', (event, { key }) => {
    if (key === 'Alt' && !ON_A_MAC) event.preventDefault();
  });

  core.watch(follow);
  follow();
}
