// npm run bench -- [--check] [--rounds N]
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { PRESETS } from '../../electron/blackjack/rules.ts';
import { playOut } from '../odds/play-out.ts';

const COLD_RUNS = 9;
// Elsewhere the compiler and the collector are free to use another core.
const ON_ONE_CORE = process.platform === 'linux' ? ['taskset', '--cpu-list', '0'] : [];

const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

function coldRows(preset) {
  const [program, ...args] = [
    ...ON_ONE_CORE,
    process.execPath,
    `${import.meta.dirname}/odds-cold.ts`,
    preset,
  ];
  const runs = Array.from({ length: COLD_RUNS }, () => JSON.parse(execFileSync(program, args)));
  const of = (figure) => runs.map((run) => run[figure]);
  return [
    [`${preset}: edge and chart from cold, median s (the aim is 0.3)`, median(of('seconds')), 1.5],
    [`${preset}: a hint afterwards, 99th percentile ms`, median(of('hintMs')), 5],
    [`${preset}: memory added, most MB`, Math.max(...of('megabytes')), 100],
  ];
}

async function agreementRow(preset, rounds) {
  const [{ computed, played, error }] = await once(
    new Worker(new URL(import.meta.url), { workerData: { preset, rounds } }),
    'message',
  );
  const figures = `${played.toFixed(4)} ± ${error.toFixed(4)} against ${computed.toFixed(4)}`;
  return [
    `${preset}: ${rounds} rounds played, ${figures}; standard errors apart`,
    Math.abs(played - computed) / error,
    4,
  ];
}

async function main() {
  const { values } = parseArgs({
    options: { check: { type: 'boolean' }, rounds: { type: 'string', default: '20000000' } },
  });
  const presets = Object.keys(PRESETS);
  console.log(`${cpus().length} x ${cpus()[0].model}, Electron ${process.versions.electron}`);
  const rows = [
    ...presets.flatMap(coldRows),
    ...(await Promise.all(presets.map((preset) => agreementRow(preset, Number(values.rounds))))),
  ];
  for (const [measure, figure, limit] of rows) {
    console.log(
      `${figure < limit ? 'met   ' : 'MISSED'} ${figure.toFixed(2).padStart(6)}, under ${String(limit).padEnd(3)}  ${measure}`,
    );
  }
  if (values.check && !rows.every(([, figure, limit]) => figure < limit)) process.exitCode = 1;
}

if (isMainThread) await main();
else parentPort.postMessage(playOut(PRESETS[workerData.preset], workerData.rounds, 2026));
