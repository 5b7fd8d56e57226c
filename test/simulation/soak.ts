// npm run soak -- [--seed N] [--commands N] [--kills N]
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { killRepeatedly } from './kills.ts';
import { SOAK_EVENINGS } from './soak-evenings.ts';
import { SoakTally } from './soak-tally.ts';

const MOST_FAILURES = 20;
/** This only catches a hang: the longest evening takes a small part of it. */
const LONGEST_EVENING_MS = 300_000;
const PROGRESS_MS = 30_000;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: String(randomInt(1e9)) },
    commands: { type: 'string', default: '60000' },
    kills: { type: 'string', default: '200' },
  },
});
const [seed, commands, kills] = [values.seed, values.commands, values.kills].map(Number);
if (![seed, commands, kills].every((number) => Number.isInteger(number) && number >= 0)) {
  throw new Error('--seed, --commands and --kills each take a whole number.');
}

const tally = new SoakTally(SOAK_EVENINGS, commands, seed);
let [failures, killsDone] = [0, 0];

function fail(words) {
  failures++;
  console.log(`\n${words}`);
}

const newThread = () => new Worker(new URL('soak-thread.ts', import.meta.url));

/** It goes on after a failure, so that one long run finds them all. */
async function simulateOnOneCore() {
  let thread = null;
  for (let evening; failures < MOST_FAILURES && (evening = tally.begin());) {
    thread ??= newThread();
    thread.postMessage(evening);
    try {
      const signal = AbortSignal.timeout(LONGEST_EVENING_MS);
      const [{ counts, failure }] = await once(thread, 'message', { signal });
      if (failure) fail(failure);
      else tally.finish(evening, counts);
    } catch (error) {
      fail(`${evening.kind}: seed ${evening.seed} did not finish.\n${error.stack}`);
      await thread.terminate();
      thread = null;
    }
  }
  await thread?.terminate();
}

function timeTaken() {
  const seconds = Math.round(process.uptime());
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

const listed = (counts) =>
  Object.entries(counts)
    .map(
      ([name, count]) =>
        `${count} ${name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}`,
    )
    .join(', ');

const cores = availableParallelism();
console.log(
  `Simulating ${commands} commands from seed ${seed}, and killing the real app ${kills} times…`,
);
setInterval(
  () =>
    console.log(
      `${timeTaken()}: ${Math.floor(100 * tally.partDone)}% simulated, ${killsDone} kills`,
    ),
  PROGRESS_MS,
);
// The kills spend much of their time waiting, so they share the cores with the simulations.
const [killed] = await Promise.all([
  killRepeatedly(seed, kills, (counts) => (killsDone = counts.kills)),
  ...Array.from({ length: cores }, simulateOnOneCore),
]);
if (killed.failure) fail(killed.failure);

console.log();
for (const { name, counts } of [...tally.kinds, { name: 'Real app', counts: killed.counts }])
  console.log(`${name}: ${listed(counts)}`);
console.log(`Failures: ${failures}\nTime: ${timeTaken()} on ${cores} cores, from seed ${seed}`);
process.exit(failures > 0 ? 1 : 0);
