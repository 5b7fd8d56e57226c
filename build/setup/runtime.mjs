import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { installCondaRuntime } from './conda-runtime.mjs';
import { installLibrariesFor } from './linux-packages.mjs';
import { installPackages } from './packages.mjs';
import { inElectron, Stop } from './script.mjs';

function installedRuntime() {
  const pointer = inElectron('path.txt');
  if (!existsSync(pointer)) return undefined;
  const runtime = inElectron(`dist/${readFileSync(pointer, 'utf8')}`);
  return existsSync(runtime) ? runtime : undefined;
}

function download() {
  console.log('Downloading Electron…');
  const official = spawnSync(process.execPath, [inElectron('install.js')], {
    encoding: 'utf8',
  });
  if (official.status === 0) return;
  console.log(`The official download failed: ${official.stderr.trim().split('\n')[0]}`);
  installCondaRuntime();
}

/** Gives the path of an Electron that will start. */
export async function setUpRuntime() {
  if (!installedRuntime()) download();
  const runtime = installedRuntime();
  if (!runtime) throw new Stop('Electron did not install. Delete node_modules and try again.');
  if (process.platform === 'linux') await installLibrariesFor(runtime);
  return runtime;
}

/** Installs a checkout's packages, and then gives the path of an Electron that will start. */
export async function setUp() {
  await installPackages();
  return setUpRuntime();
}
