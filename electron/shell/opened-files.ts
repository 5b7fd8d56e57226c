// An evening's file that the host has double-clicked. The page takes it as it would a dropped one.
import { readFile, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { CHANNELS, type OpenedFile } from '../contract/bridge.ts';
import { EVENING_FILE_ENDING } from '../contract/laptops/files.ts';
import { EVENING_FILE_MEGABYTES } from '../contract/limits.ts';

async function readOpenedFile(path: string): Promise<OpenedFile> {
  const [name, limit] = [basename(path), EVENING_FILE_MEGABYTES.packed];
  try {
    if ((await stat(path)).size <= limit * 2 ** 20)
      return { name, bytes: new Uint8Array(await readFile(path)) };
    return { trouble: `${name} is over the limit of ${limit} MB.` };
  } catch {
    return { trouble: `${name} could not be read. Is it a folder, or has it been moved?` };
  }
}

/**
 * Call this before the app is ready, or nothing hears macOS name the file that launched it.
 * The files wait until the function that this gives is handed the dealer's window.
 */
export function collectOpenedFiles(): (dealer: BrowserWindow) => void {
  const { promise: dealer, resolve: resolveDealer } = Promise.withResolvers<BrowserWindow>();

  async function sendToDealer(path: string): Promise<void> {
    const [window, file] = await Promise.all([dealer, readOpenedFile(path)]);
    if (!window.isDestroyed()) window.webContents.send(CHANNELS.file, file);
  }
  function openFileNamedIn(args: readonly string[], folder: string): void {
    const path = args.find((arg) => arg.toLowerCase().endsWith(`.${EVENING_FILE_ENDING}`));
    if (path) void sendToDealer(resolve(folder, path));
  }

  openFileNamedIn(process.argv, process.cwd());
  app.on('second-instance', (_event, args, folder) => openFileNamedIn(args, folder));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void sendToDealer(path);
  });
  return (window) => window.webContents.once('did-finish-load', () => resolveDealer(window));
}
