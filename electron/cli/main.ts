// The headless commands. Standard output carries the answer and nothing else.
import { Refused } from '../contract/refusal.ts';
import { clearProgress, showProgress } from './progress.ts';
import { usage } from './usage.ts';

/** A verb is loaded when asked for, since `totals` and `donations` need an SQLite that plain Node cannot load. */
const VERBS = new Map<string, () => Promise<{ run(args: string[]): Promise<void> }>>([
  ['replay', () => import('./replay.ts')],
  ['odds', () => import('./odds.ts')],
  ['guests', () => import('./guests.ts')],
  ['totals', () => import('./totals.ts')],
  ['donations', () => import('./donations.ts')],
]);

try {
  showProgress('Reading');
  const [name = '', ...args] = process.argv.slice(2);
  const verb = await VERBS.get(name)?.();
  if (!verb) throw usage(`${[...VERBS.keys()].join('|')} FILE`);
  await verb.run(args);
  clearProgress();
} catch (error) {
  clearProgress();
  if (!(error instanceof Refused)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
