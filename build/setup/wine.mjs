// Windows' own Node, in a Wine of its own that is made afresh for each run.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { installLinuxPackages, isOnPath } from './linux-packages.mjs';
import { micromamba } from './micromamba.mjs';
import { inPackages, run, Stop } from './script.mjs';

const NODE_VERSION = '22.22.2';
const WINDOWS_NODE = inPackages(`.cache/windows-node-${NODE_VERSION}/node.exe`);

/** @param {string} scratch */
function installWindowsNode(scratch) {
  console.log(`Installing Node ${NODE_VERSION} for Windows from conda-forge…`);
  const source = ['--override-channels', '-c', 'conda-forge', '--platform', 'win-64'];
  micromamba(['create', '-y', '-p', scratch, ...source, '--no-deps', `nodejs=${NODE_VERSION}`], {
    ifMissing: 'Windows’ Node comes from conda-forge. Install micromamba, then try again.',
    ifFailing: 'Windows’ Node could not be fetched from conda-forge.',
  });
  mkdirSync(dirname(WINDOWS_NODE), { recursive: true });
  copyFileSync(join(scratch, 'node.exe'), `${WINDOWS_NODE}.part`);
  renameSync(`${WINDOWS_NODE}.part`, WINDOWS_NODE);
}

/**
 * Gives `work` the environment in which `wine $WINDOWS_NODE` runs.
 * @param {(env: NodeJS.ProcessEnv) => Promise<void>} work
 */
export async function withWine(work) {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new Stop('Wine is for Linux on x64. On Windows itself, use npm test.');
  if (!isOnPath('wine'))
    await installLinuxPackages(['wine', 'wine64'], 'These tests need Wine to run Windows’ Node.');

  const folder = mkdtempSync(join(tmpdir(), 'seven-boxes-wine-'));
  const env = {
    WINDOWS_NODE,
    WINEPREFIX: join(folder, 'windows'),
    WINEDEBUG: '-all',
    // Wine would offer to download .NET and a browser, and would add itself to the desktop's menus.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    DISPLAY: undefined,
    // Wine stores a file's name in the locale's encoding.
    LC_ALL: 'C.UTF-8',
  };
  try {
    if (!existsSync(WINDOWS_NODE)) installWindowsNode(join(folder, 'node'));
    // Node refuses the Windows 7 that Wine would claim to be.
    await run('wine', ['winecfg', '-v', 'win10'], env);
    await work(env);
  } finally {
    // Wine writes to its folder until its server has ended.
    spawnSync('wineserver', ['--wait'], { env: { ...process.env, ...env }, timeout: 30_000 });
    rmSync(folder, { recursive: true, force: true });
  }
}
