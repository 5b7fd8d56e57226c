// Only the Linux archive is built under test, so the other installers are held to their settings.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installers } from '../../build/packaging/installers.mjs';
import { EVENING_FILE_ENDING } from '../../electron/contract/laptops/files.ts';

test('every installer that the manual names is asked for, with our icon', () => {
  expect(installers.win.target).toEqual([
    { target: 'nsis', arch: 'x64' },
    { target: 'portable', arch: 'x64' },
    { target: 'zip', arch: 'x64' },
  ]);
  expect(installers.mac.target).toEqual({ target: 'dmg', arch: ['x64', 'arm64'] });
  expect(installers.linux.target).toEqual(['tar.gz', 'AppImage', 'deb']);
  expect(existsSync(installers.icon)).toBe(true);
});

test('a double click opens the kind of file that the app saves', () => {
  expect(installers.fileAssociations.ext).toBe(EVENING_FILE_ENDING);
});

test('a Mac too old for Electron is told so by the system', () => {
  expect(installers.mac.minimumSystemVersion).toBe('13.0');
});

test('each launch of the portable build unpacks into a folder of its own', () => {
  expect(installers.portable.unpackDirName).toBe(true);
  // The setting goes by electron-builder's code and against its docs, so an upgrade may change it.
  const builder = readFileSync(
    'node_modules/app-builder-lib/out/targets/nsis/NsisTarget.js',
    'utf8',
  );
  expect(builder).toMatch(/=== "string" \|\| !unpackDirName\) {\s+defines\.UNPACK_DIR_NAME =/);
});

test('uninstalling keeps the evenings', () => {
  expect(installers.nsis.deleteAppDataOnUninstall).toBe(false);
});
