import { spawnSync } from 'node:child_process';
import { Stop } from './script.mjs';

/**
 * Gives what micromamba printed.
 * @param {string[]} args
 * @param {{ ifMissing: string, ifFailing: string }} advice
 */
export function micromamba(args, { ifMissing, ifFailing }) {
  const { error, status, stdout, stderr } = spawnSync('micromamba', args, { encoding: 'utf8' });
  if (error) throw new Stop(ifMissing);
  if (status !== 0) throw new Stop(`${ifFailing}\n${stderr}`);
  return stdout;
}
