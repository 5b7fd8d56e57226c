// Only the Linux archive is built under test, so the other installers are held to their settings.
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installers } from '../../build/packaging/installers.mjs';
import { EVENING_FILE_ENDING } from '../../electron/contract/tables.ts';

test('every installer that the manual names is asked for, with our icon', () => {
  expect(installers.win.target).toEqual(['nsis', 'portable']);
  expect(installers.mac.target).toEqual({ target: 'dmg', arch: ['x64', 'arm64'] });
  expect(installers.linux.target).toEqual(['tar.gz', 'AppImage', 'deb']);
  expect(existsSync(installers.icon)).toBe(true);
});

test('a double click opens the kind of file that the app saves', () => {
  expect(installers.fileAssociations.ext).toBe(EVENING_FILE_ENDING);
});

test('uninstalling keeps the evenings', () => {
  expect(installers.nsis.deleteAppDataOnUninstall).toBe(false);
});
