// What every script shares. These files run before any package is installed, on bare Node.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const isRoot = process.getuid?.() === 0;

/** A reason to stop that the person at the terminal can act on: shown without a stack trace. */
export class Stop extends Error {}

/** @param {string} path */
export const inPackages = (path) => join(root, 'node_modules', path);

/**
 * Where the app is itself an installed package, Electron lies beside it, not within.
 * @param {string} path
 */
export const inElectron = (path) =>
  join(dirname(createRequire(import.meta.url).resolve('electron/package.json')), path);

/**
 * Runs a program from the project's root, on this terminal, and stops the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] additions to the environment; `undefined` removes a variable
 */
export async function run(program, args, env = {}) {
  const child = spawn(program, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  const passOn = () => child.kill();
  process.once('SIGTERM', passOn);
  await once(child, 'exit').finally(() => process.off('SIGTERM', passOn));
  if (child.exitCode !== 0) {
    const ending = child.signalCode ?? `status ${child.exitCode}`;
    throw new Stop(`${[program, ...args].join(' ')} ended with ${ending}.`);
  }
}

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export const electronVite = (args, env) =>
  run(process.execPath, [inPackages('electron-vite/bin/electron-vite.js'), ...args], env);

/** @param {string} version */
export function requireNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  throw new Stop(
    `Node ${version} cannot require an ES module, which Electron’s installer and the bundler do. ` +
      'Use Node 22.12 or later, or Node 20 from 20.19 on.',
  );
}

/** @param {() => Promise<void>} steps */
export async function runScript(steps) {
  try {
    requireNode(process.versions.node);
    await steps();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
