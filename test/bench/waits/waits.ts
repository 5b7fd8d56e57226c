// All that a user waits for besides a press at the table, on the usual evening and on one ten times its size.
import { atMost, timesAtMost } from '../figures.ts';
import { commandLineWaits } from './command-line.ts';
import { fullEvening } from './full-evening.ts';
import { inTheApp } from './in-the-app.ts';
import { eveningsEndWaits, jobWaits, openingWaits } from './jobs.ts';
import { laptopWaits } from './laptop.ts';
import { launchWaits } from './launches.ts';
import { guestWaits, staffWaits } from './phones.ts';
import { screenWaits } from './screens.ts';

/** These may not grow with the evening. */
const LAUNCHES = ['launch to the table', 'launch until a phone is let in'];
/** The ratio of two shorter waits than this says more about the machine than about the app. */
const FRAME_MS = 17;

async function* waitsOn(played) {
  const database = yield* launchWaits(played);
  const evening = { ...played, database };
  const file = yield* inTheApp(database, async function* (app) {
    yield* screenWaits(app, evening);
    yield* guestWaits(app, evening);
    yield* staffWaits(app, evening);
    const saved = yield* jobWaits(app, evening);
    yield* inTheApp(null, (desk) => laptopWaits(app, desk, evening));
    return saved;
  });
  yield* inTheApp(null, async function* (app) {
    yield* openingWaits(app, file);
    yield* eveningsEndWaits(app, evening);
  });
  yield* commandLineWaits(evening, file);
}

export async function* waits({ seed }) {
  const usual = fullEvening(1, seed);
  const figures = new Map(await Array.fromAsync(waitsOn(usual)));
  const large = fullEvening(10, seed);
  // Ten times the phones play ten times the rounds, so there is more than ten times as much to read.
  const growth = Math.floor(large.database.length / usual.database.length);
  const sizes = [usual, large].map(({ database }) => (database.length / 1e6).toFixed(0));
  console.log(`The evenings of --seed ${seed} take ${sizes.join(' and ')} MB.`);
  for await (const [name, figure] of waitsOn(large)) {
    const [small, unit] = [figures.get(name), name.includes('memory') ? 'MB' : 'ms'];
    yield small < FRAME_MS
      ? atMost(10 * FRAME_MS, figure, `${name}, ms: against ${small.toFixed(0)}`)
      : timesAtMost(LAUNCHES.includes(name) ? 1.2 : growth, name, figure, small, unit);
  }
}
