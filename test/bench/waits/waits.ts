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

/** These may not grow with the evening at all. */
const LAUNCHES = ['launch to the table', 'launch until a phone has its points'];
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
  console.log(`The evenings come from --seed ${seed}.`);
  const usual = new Map(await Array.fromAsync(waitsOn(fullEvening(1, seed))));
  for await (const [name, figure] of waitsOn(fullEvening(10, seed))) {
    const [small, unit] = [usual.get(name), name.includes('memory') ? 'MB' : 'ms'];
    yield small < FRAME_MS
      ? atMost(10 * FRAME_MS, figure, `${name}, ms: against ${small.toFixed(0)}`)
      : timesAtMost(LAUNCHES.includes(name) ? 1.2 : 10, name, figure, small, unit);
  }
}
