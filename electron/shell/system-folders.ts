// Electron throws for a folder that the system cannot find, such as one on an office's network.
import { app, dialog } from 'electron';

export function systemFolder(name: 'documents' | 'home' | 'userData'): string | undefined {
  try {
    return app.getPath(name);
  } catch {
    return undefined;
  }
}

/** Tells the host if there is no data folder. */
export function dataFolder(): string | undefined {
  const folder = systemFolder('userData');
  if (!folder) {
    dialog.showErrorBox(
      'Seven Boxes has nowhere to keep its evenings.',
      'This account’s folder for app data cannot be reached. If it is on an office network, connect to that, or sign in to another account.',
    );
  }
  return folder;
}
