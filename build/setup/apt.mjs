// A machine that has just started is often updating itself, and holds apt's locks for minutes.
import { spawnSync } from 'node:child_process';
import { setTimeout as after } from 'node:timers/promises';
import { Stop } from './script.mjs';

const PAUSE_MS = 2000;
const LONGEST_WAIT_MINUTES = 10;
const TRIES = (LONGEST_WAIT_MINUTES * 60_000) / PAUSE_MS;

/**
 * Runs apt-get, waiting for whichever of its locks is held. Its own DPkg::Lock::Timeout waits for
 * dpkg's, but not for those on the lists and the downloads.
 * @param {string[]} args
 */
export async function aptGet(...args) {
  for (let tries = 0; tries < TRIES; tries++) {
    const { status, stderr, error } = spawnSync('apt-get', args, {
      stdio: ['inherit', 'inherit', 'pipe'],
      encoding: 'utf8',
      // apt must speak English, since only its words tell a lock from any other failure.
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive', LC_ALL: 'C' },
    });
    if (status === 0) return void process.stderr.write(stderr);
    if (!stderr?.includes('Could not get lock'))
      throw new Stop(`apt-get ${args.join(' ')} failed.\n${error?.message ?? stderr}`);
    if (tries === 0) console.log('Another program is installing packages. Waiting for it…');
    await after(PAUSE_MS);
  }
  throw new Stop(
    `Another program has kept apt busy for ${LONGEST_WAIT_MINUTES} minutes. Try again when it has finished.`,
  );
}
