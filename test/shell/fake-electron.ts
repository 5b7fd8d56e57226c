// In place of Electron, for what only another system would say or do.
import { EventEmitter } from 'node:events';
import { beforeEach, vi } from 'vitest';

const emitter = (...methods) =>
  Object.assign(new EventEmitter(), Object.fromEntries(methods.map((name) => [name, vi.fn()])));

export const app = Object.assign(emitter('quit', 'getPath', 'getVersion', 'setAboutPanelOptions'), {
  getSystemLocale: () => 'en-GB',
  getPreferredSystemLanguages: () => ['en-GB'],
  getLocaleCountryCode: () => 'GB',
});
export const dialog = emitter('showMessageBox', 'showSaveDialog', 'showOpenDialog', 'showErrorBox');
export const ipcMain = emitter('handle');
export const powerMonitor = emitter();
export const screen = emitter('getDisplayMatching', 'getAllDisplays');
export const Menu = emitter('buildFromTemplate', 'setApplicationMenu');
export const BrowserWindow = { getAllWindows: () => [] };

export const fakeWindow = () =>
  Object.assign(emitter('hide', 'setEnabled', 'restore', 'isMinimized', 'isDestroyed'), {
    webContents: emitter('send', 'isCrashed'),
  });

/** Sends an event, and says whether it was prevented. */
export function isHeld(source, name, ...details) {
  const preventDefault = vi.fn();
  source.emit(name, { preventDefault }, ...details);
  return preventDefault.mock.calls.length > 0;
}

/** Loads a module afresh, as another system would. */
export async function loadedOn(platform, load) {
  const real = process.platform;
  vi.resetModules();
  Object.defineProperty(process, 'platform', { value: platform });
  return load().finally(() => Object.defineProperty(process, 'platform', { value: real }));
}

beforeEach(() => {
  vi.resetAllMocks();
  for (const each of [app, ipcMain, powerMonitor]) each.removeAllListeners();
});
