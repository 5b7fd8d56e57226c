// Rounds at all seven boxes, at a dealer's pace, timed in both windows.
import { counted } from '../../../contract/figures.ts';
import type { Finding } from '../../../contract/laptop-check/views.ts';
import { Refused } from '../../../contract/refusal.ts';
import type { Action } from '../../../contract/requests.ts';
import { HOLD_MS } from '../../../contract/table/beats.ts';
import type { FeltView } from '../../../contract/table/felt-view.ts';
import { BOX_NUMBERS } from '../../../contract/limits.ts';
import { sumOf } from '../../../contract/lists.ts';
import { advice, good, SEND_THE_REPORT, type Line, type Tools } from '../line.ts';
import type { WindowName } from '../machine.ts';
import { msWords, slowOf } from '../measures.ts';
import type { Scratch } from '../scratch.ts';

const ROUNDS = 3;
const PAUSE_MS = { look: 100, settle: 1000, press: 300, results: 1500 };
const LONGEST_TO_SHOW_MS = 20_000;
const SLOW_PRESS_MS = 200;
const FEWEST_FRAMES_A_SECOND = 24;

interface Timings extends Record<WindowName, number[]> {
  frames: number;
  framesMs: number;
}

function feltOf({ app }: Scratch): FeltView {
  const felt = app.dealerView().evening?.felt;
  if (!felt) throw new Refused('fault', 'The table could not be shown.');
  return felt;
}

function moveAt({ phase, boxes }: FeltView): Action {
  if (phase === 'insurance') return { type: 'close-insurance' };
  const hand = boxes.flatMap(({ hands }) => hands).find(({ status }) => status === 'to-play');
  return { type: hand && hand.total < 13 ? 'hit' : 'stand' };
}

async function showTable(
  { machine, wait, show }: Tools,
  scratch: Scratch,
  windows: readonly WindowName[],
): Promise<void> {
  const { guests } = scratch;
  for (const box of BOX_NUMBERS)
    await scratch.send({ type: 'seat', box, guest: guests[box] ?? '' });
  machine.orderProjector({ kind: 'test-card', on: false });
  show({ isDealing: true });
  const name = feltOf(scratch).boxes[0]?.guest?.name ?? '';
  const giveUpAt = machine.now() + LONGEST_TO_SHOW_MS;
  for (const window of windows)
    while (!(await machine.shows(window, name))) {
      if (machine.now() > giveUpAt)
        throw new Refused('fault', `The ${window}’s window did not show the table.`);
      await wait(PAUSE_MS.look);
    }
  await wait(PAUSE_MS.settle);
}

async function dealRounds(
  { machine, wait, show }: Tools,
  scratch: Scratch,
  windows: readonly WindowName[],
): Promise<Timings> {
  const timings: Timings = { dealer: [], projector: [], frames: 0, framesMs: 0 };

  async function press(action: Action): Promise<void> {
    await wait(PAUSE_MS.press);
    const pressedAt = machine.now();
    await scratch.send(action);
    await Promise.all(
      windows.map(async (window) => {
        await machine.drawn(window);
        timings[window].push(machine.now() - pressedAt);
      }),
    );
  }
  const cardsMs = (): number => sumOf(feltOf(scratch).beats, ({ kind }) => HOLD_MS[kind]);

  for (let round = 1; round <= ROUNDS; round++) {
    show({ words: `Dealing and timing round ${round} of ${ROUNDS}.` });
    for (const box of BOX_NUMBERS) await press({ type: 'set-bet', box, amount: 25 * round });
    await press({ type: 'deal' });
    const ms = cardsMs();
    const [frames] = await Promise.all([
      windows.includes('projector') ? machine.countFrames(ms) : 0,
      wait(ms),
    ]);
    timings.frames += frames;
    timings.framesMs += ms;
    while (feltOf(scratch).phase !== 'results') {
      await press(moveAt(feltOf(scratch)));
      await wait(cardsMs());
    }
    await wait(PAUSE_MS.results);
  }
  return timings;
}

function findingOf(timings: Timings): Finding {
  const [dealer, projector] = [slowOf(timings.dealer), slowOf(timings.projector)];
  if (timings.projector.length === 0)
    return advice(
      `A press shows within ${msWords(dealer)} here, but the projector is not showing. Plug it in, or restart it under Projector.`,
    );
  const rate = Math.round((1000 * timings.frames) / timings.framesMs);
  const figures = `A press shows within ${msWords(dealer)} here and ${msWords(projector)} on the projector, which draws ${counted(rate, 'frame')} a second.`;
  return Math.max(dealer, projector) > SLOW_PRESS_MS || rate < FEWEST_FRAMES_A_SECOND
    ? advice(
        `${figures} That is slow: plug in the power, close other programs, or give the projector a lower resolution.`,
      )
    : good(figures);
}

export const dealing: Line = {
  name: 'Dealing',
  doing: 'Seating seven made-up guests.',
  cure: `Restart Seven Boxes, and check again. ${SEND_THE_REPORT}`,
  longestSeconds: 180,
  async check(tools) {
    const scratch = await tools.scratch();
    // A hidden window draws about one frame a second, which says nothing of the laptop.
    const isHidden = ['unplugged', 'closed'].includes(tools.machine.displays().state);
    const windows: WindowName[] = isHidden ? ['dealer'] : ['dealer', 'projector'];
    await showTable(tools, scratch, windows);
    return findingOf(await dealRounds(tools, scratch, windows));
  },
};
