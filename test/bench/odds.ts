// The analyser from cold, and the engine playing its advice.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { PRESETS } from '../../electron/games/blackjack/rules.ts';
import { playOut } from '../games/blackjack/odds/play-out.ts';
import { atMost, median } from './figures.ts';

const COLD_RUNS = 9;
// Elsewhere the compiler and the collector are free to use another core.
const ON_ONE_CORE = process.platform === 'linux' ? ['taskset', '--cpu-list', '0'] : [];

function fromCold(preset) {
  const [program, ...args] = [
    ...ON_ONE_CORE,
    process.execPath,
    `${import.meta.dirname}/odds-cold.ts`,
    preset,
  ];
  const runs = Array.from({ length: COLD_RUNS }, () => JSON.parse(execFileSync(program, args)));
  const of = (figure) => runs.map((run) => run[figure]);
  return [
    atMost(
      1.5,
      median(of('seconds')),
      `${preset}: edge and chart from cold, median s (the aim is 0.3)`,
    ),
    atMost(5, median(of('hintMs')), `${preset}: a hint afterwards, p99 ms`),
    atMost(100, Math.max(...of('megabytes')), `${preset}: memory added, most MB`),
  ];
}

async function agreement(preset, rounds) {
  const [{ computed, played, error }] = await once(
    new Worker(new URL(import.meta.url), { workerData: { preset, rounds } }),
    'message',
  );
  const figures = `${played.toFixed(4)} ± ${error.toFixed(4)} against ${computed.toFixed(4)}`;
  const measure = `${preset}: standard errors from the edge after ${rounds} rounds: ${figures}`;
  return atMost(4, Math.abs(played - computed) / error, measure);
}

export async function odds({ rounds }) {
  const presets = Object.keys(PRESETS);
  return [
    ...presets.flatMap(fromCold),
    ...(await Promise.all(presets.map((preset) => agreement(preset, rounds)))),
  ];
}

if (!isMainThread)
  parentPort.postMessage(playOut(PRESETS[workerData.preset], workerData.rounds, 2026));
