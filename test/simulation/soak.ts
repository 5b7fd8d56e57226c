// npm run soak -- [--seed N] [--commands N] [--kills N]
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { addCounts, noCounts } from './evening.ts';
import { killRepeatedly } from './kills.ts';
import { noLiveCounts } from './live-evening.ts';
import { noLivePhoneCounts } from './live-phones-evening.ts';
import { noPhoneCounts } from './phones-evening.ts';
import { noRoomCounts } from './room-evening.ts';
import { noStaffCounts } from './staff-evening.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: String(randomInt(1e9)) },
    commands: { type: 'string', default: '1000000' },
    kills: { type: 'string', default: '200' },
  },
});
const [seed, commands, kills] = [values.seed, values.commands, values.kills].map(Number);
if (![seed, commands, kills].every((number) => Number.isInteger(number) && number >= 0)) {
  throw new Error('--seed, --commands and --kills each take a whole number.');
}
let failures = 0;
function fail(words) {
  failures++;
  console.log(`\n${words}`);
}

console.log(`Simulating ${commands} commands from seed ${seed}…`);
const simulated = { evenings: 0, ...noCounts() };
const live = { evenings: 0, ...noLiveCounts() };
const room = { evenings: 0, ...noRoomCounts() };
const staff = { evenings: 0, ...noStaffCounts() };
const phones = { evenings: 0, ...noPhoneCounts() };
const livePhones = { evenings: 0, ...noLivePhoneCounts() };
const stride = Math.min(availableParallelism(), commands);
await Promise.all(
  Array.from({ length: stride }, async (_, lane) => {
    const workerData = { firstSeed: seed + lane, stride, commands: Math.ceil(commands / stride) };
    const thread = new Worker(new URL('soak-thread.ts', import.meta.url), { workerData });
    thread.on('message', (message) => {
      if (message.failure) return fail(message.failure);
      addCounts(simulated, message.apart);
      addCounts(live, message.live);
      addCounts(room, message.room);
      addCounts(staff, message.staff);
      addCounts(phones, message.phones);
      addCounts(livePhones, message.livePhones);
    });
    await once(thread, 'exit').catch((error) => fail(error.stack));
  }),
);

console.log(`Killing the real app ${kills} times…`);
const killed = await killRepeatedly(
  seed,
  kills,
  (counts) => counts.kills % 20 || console.log(counts.kills),
);
if (killed.failure) fail(killed.failure);

const listed = (counts) =>
  Object.entries(counts)
    .map(
      ([name, count]) =>
        `${count} ${name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}`,
    )
    .join(', ');
console.log(
  `\nSimulated: ${listed(simulated)}\nLive: ${listed(live)}\nWhole apps: ${listed(room)}\nWith staff: ${listed(staff)}\nWith phones: ${listed(phones)}\nLive with phones: ${listed(livePhones)}\nReal app: ${listed(killed.counts)}\nFailures: ${failures}`,
);
process.exit(failures > 0 ? 1 : 0);
