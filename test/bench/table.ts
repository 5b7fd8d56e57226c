// Launches, presses, frames and memory. The three contenders take turns, so that all meet the same machine.
import { Contender } from './contender.ts';
import { atMost, median, quantile, timesAtMost } from './figures.ts';

const KINDS = ['bare', 'usual', 'large'];
const LAUNCHES_A_TURN = 5;
const ROUNDS_A_TURN = 2;

async function takeTurn(kind, { launches, presses, frames, spins, megabytes, shares }) {
  const contender = new Contender(kind);
  try {
    // The first launch fills Chromium's caches, as any launch before the evening would have.
    await contender.launch();
    for (let launch = 0; launch < LAUNCHES_A_TURN; launch++) {
      await contender.settle();
      await contender.quit();
      launches.push(await contender.launch());
    }
    // Nor is the first round counted, in which each page meets its code for the first time.
    await contender.playRound();
    for (let round = 0; round < ROUNDS_A_TURN; round++)
      presses.push(...(await contender.playRound()));
    // Before the filming, for which Chromium starts one more process.
    megabytes.push(await contender.megabytes());
    shares.push(await contender.proportionalMegabytes());
    frames.push(100 * (await contender.filmRound()));
    if (kind === 'usual') spins.push(100 * (await contender.filmSpin()));
  } finally {
    await contender.clearAway();
  }
}

export async function table({ turns }) {
  const runs = KINDS.map(() => ({
    launches: [],
    presses: [],
    frames: [],
    spins: [],
    megabytes: [],
    shares: [],
  }));
  for (let turn = 0; turn < turns; turn++) {
    for (const [at, kind] of KINDS.entries()) await takeTurn(kind, runs[at]);
  }
  const [bare, usual, large] = runs.map((run) => ({
    launch: median(run.launches),
    press: quantile(run.presses, 0.95),
    frames: median(run.frames),
    memory: median(run.megabytes),
    proportional: median(run.shares).toFixed(0),
  }));
  const onTime = `${usual.frames.toFixed(1)}% against ${bare.frames.toFixed(1)}%`;
  const spin = median(runs[KINDS.indexOf('usual')].spins);
  return [
    timesAtMost(
      1.5,
      'press to paint in both windows, p95, to the bare app’s',
      usual.press,
      bare.press,
      'ms',
    ),
    timesAtMost(1.3, 'launch, to the bare app’s', usual.launch, bare.launch, 'ms'),
    timesAtMost(
      1.5,
      `memory, to the bare app’s (proportional ${usual.proportional} against ${bare.proportional} MB)`,
      usual.memory,
      bare.memory,
      'MB',
    ),
    timesAtMost(
      1.2,
      'press at ten times the evening, to the usual',
      large.press,
      usual.press,
      'ms',
    ),
    timesAtMost(
      1.2,
      'launch at ten times the evening, to the usual',
      large.launch,
      usual.launch,
      'ms',
    ),
    atMost(
      5,
      bare.frames - usual.frames,
      `frames on time in a deal, points behind the bare app: ${onTime}`,
    ),
    atMost(
      5,
      bare.frames - spin,
      `frames on time in a spin, points behind the bare app: ${spin.toFixed(1)}% against ${bare.frames.toFixed(1)}%`,
    ),
  ];
}
