// npm run bench -- [--check] [--only PART,PART] [--turns N] [--rounds N] [--seed N]
import { randomInt } from 'node:crypto';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { hasTestDisplays } from '../support/displays.ts';
import { engine } from './engine.ts';
import { files } from './files.ts';
import { layouts } from './layouts.ts';
import { live } from './live.ts';
import { longNight } from './long-night.ts';
import { odds } from './odds.ts';
import { pastEvenings } from './past-evenings.ts';
import { phones } from './phones.ts';
import { table } from './table.ts';
import { waits } from './waits/waits.ts';

const PARTS = {
  table,
  'long-night': longNight,
  live,
  phones,
  files,
  layouts,
  waits,
  'past-evenings': pastEvenings,
  engine,
  odds,
};
/** These need two displays of a known size, and Linux's count of a process's memory. */
const LINUX_ONLY = ['table', 'long-night', 'live', 'phones', 'waits'];

const { values } = parseArgs({
  options: {
    check: { type: 'boolean' },
    only: { type: 'string', default: Object.keys(PARTS).join() },
    turns: { type: 'string', default: '3' },
    rounds: { type: 'string', default: '20000000' },
    seed: { type: 'string', default: String(randomInt(1, 1e6)) },
  },
});
const wanted = values.only.split(',');
const sizes = {
  turns: Number(values.turns),
  rounds: Number(values.rounds),
  seed: Number(values.seed),
};
if (!wanted.every((part) => part in PARTS) || !Object.values(sizes).every((size) => size >= 1)) {
  console.error(
    `--only takes ${Object.keys(PARTS).join(', ')}; --turns, --rounds and --seed, 1 or more.`,
  );
  process.exit(1);
}

console.log(`${cpus().length} x ${cpus()[0].model}, Electron ${process.versions.electron}`);
for (const part of wanted) {
  if (LINUX_ONLY.includes(part) && !hasTestDisplays) {
    console.log(`\n${part}: not measured, since it needs Linux`);
    continue;
  }
  console.log(`\n${part}`);
  for await (const { met, figure, target, measure } of await PARTS[part](sizes)) {
    const verdict = met ? 'met   ' : 'MISSED';
    console.log(`${verdict} ${figure.toFixed(2).padStart(7)}, ${target.padEnd(11)}  ${measure}`);
    if (values.check && !met) process.exitCode = 1;
  }
}
