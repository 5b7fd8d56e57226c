import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { aptGet } from './apt.mjs';
import { isRoot, Stop } from './script.mjs';

const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];

/** @param {string} program */
export const isOnPath = (program) => !spawnSync(program, ['--version']).error;

/**
 * Debian 13 and Ubuntu 24.04 added "t64" to some libraries' names.
 * @param {string} name
 */
const localName = (name) =>
  spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name;

/**
 * Installs Debian packages as root; anyone else is told the command.
 * @param {string[]} names
 * @param {string} lacking what is missing, as a sentence
 */
export async function installLinuxPackages(names, lacking) {
  const onDebian = existsSync('/etc/debian_version');
  if (!onDebian || !isRoot) {
    const advice = onDebian ? 'Run this' : "Run your system's equivalent of this";
    const command = `sudo apt-get update && sudo apt-get install -y ${names.map(localName).join(' ')}`;
    throw new Stop(`${lacking} ${advice}, then try again:\n\n  ${command}\n`);
  }
  console.log(`${lacking} Installing ${names.join(', ')}…`);
  await aptGet('update', '-qq');
  await aptGet('install', '-y', '-qq', '--no-install-recommends', ...names.map(localName));
}

/** @param {string} runtime */
export async function installLibrariesFor(runtime) {
  const linked = spawnSync('ldd', [runtime], { encoding: 'utf8' }).stdout ?? '';
  const missing = new Set(linked.match(/\S+(?= => not found)/g));
  if (missing.size === 0) return;
  await installLinuxPackages(ELECTRON_LIBRARIES, `Electron needs ${[...missing].join(', ')}.`);
}
