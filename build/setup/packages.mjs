import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inPackages, root, run, Stop } from './script.mjs';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
const packagesIn = (lockFile) => JSON.parse(readFileSync(lockFile, 'utf8')).packages;

/** npm's own record is read, offline, since at the venue there is no network to reinstall from. */
function matchesLockFile() {
  const record = inPackages('.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

export async function installPackages() {
  if (matchesLockFile()) return;
  const npm = process.env.npm_execpath;
  if (!npm) throw new Stop('Run this through npm: npm start, or npm test.');
  console.log('Installing packages…');
  // Warnings are off: npm would object that two packages want Node 22, but they run inside Electron.
  await run(process.execPath, [npm, 'ci', '--include=dev', '--loglevel=error']);
}
