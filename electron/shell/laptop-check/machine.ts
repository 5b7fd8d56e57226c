import { stat, statfs } from 'node:fs/promises';
import { cpus, release, totalmem, type } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { app, BrowserWindow, powerMonitor, screen, type Display } from 'electron';
import type { Displays, Machine, WindowName } from '../../app/laptop-check/machine.ts';
import { Refused } from '../../contract/refusal.ts';
import { unlessHung } from '../../storage/backups/mount-points.ts';
import { printToPdf } from '../printer.ts';
import { fullScreen } from '../projector/full-screen.ts';
import type { Projector } from '../projector/projector.ts';

const LONGEST_ANSWER_MS = 20_000;
const NO_ANSWER = Symbol();

/** The first frame draws what has been sent, and is done by the time that the second begins. */
const TWO_FRAMES =
  'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))';

const framesIn = (ms: number): string => `new Promise((done) => {
  const end = performance.now() + ${ms};
  const count = (frames) =>
    requestAnimationFrame(() => (performance.now() < end ? count(frames + 1) : done(frames)));
  count(0);
})`;

/** A display's label is left out, since a television or a tablet may be named after its owner. */
const displayWords = ({ size, scaleFactor, displayFrequency, internal }: Display): string =>
  `Display: ${size.width} × ${size.height} at ${Math.round(100 * scaleFactor)}%, ${Math.round(displayFrequency)} Hz${internal ? ', built in' : ''}`;

const describe = (): string[] => [
  `Electron: ${process.versions.electron}${app.isPackaged ? ', packaged' : ''}`,
  `System: ${type()} ${release()}, ${process.arch}`,
  `Processor: ${cpus().length} × ${cpus()[0]?.model.trim() ?? 'unknown'}`,
  `Memory: ${Math.round(totalmem() / 2 ** 30)} GB`,
  `Drawing: ${app.getGPUFeatureStatus().gpu_compositing === 'enabled' ? 'graphics card' : 'software'}`,
  ...screen.getAllDisplays().map(displayWords),
];

function displaysOf(dealer: BrowserWindow, projector: Projector): Displays {
  const { state, displays } = projector.status;
  const { page } = projector.window;
  const window = page && BrowserWindow.fromWebContents(page);
  const isFull = window?.isVisible() && fullScreen.isOn(window);
  const display = window && isFull ? screen.getDisplayMatching(window.getBounds()) : null;
  return {
    state,
    dealer: screen.getDisplayMatching(dealer.getBounds()).workAreaSize,
    others: displays.length,
    filled: display && displays.some(({ id }) => id === display.id) ? display.size : null,
  };
}

export function machineOf(dealer: BrowserWindow, projector: Projector): Machine {
  /** A script travels behind any view that has been sent, so it never finds the page out of date. */
  async function runIn<Value>(window: WindowName, script: string): Promise<Value> {
    const page = window === 'dealer' ? dealer.webContents : projector.window.page;
    if (!page) throw new Refused('fault', `The ${window}’s window is closed.`);
    const asked = page.executeJavaScript(script) as Promise<Value>;
    const answer = await unlessHung<Value | typeof NO_ANSWER>(asked, NO_ANSWER, LONGEST_ANSWER_MS);
    if (answer === NO_ANSWER) throw new Refused('fault', `The ${window}’s window stopped drawing.`);
    return answer;
  }

  return {
    get description() {
      return describe();
    },
    printToPdf,
    orderProjector: (order) => projector.obey(order),
    now: () => performance.now(),
    wait: (ms, signal) => delay(ms, undefined, { signal }),
    shows: (window, words) =>
      runIn(window, `document.body.textContent.includes(${JSON.stringify(words)})`),
    drawn: (window) => runIn(window, TWO_FRAMES),
    countFrames: (ms) => runIn('projector', framesIn(ms)),
    playSound: async () => (projector.framing.muted ? 'muted' : runIn('projector', 'trySound()')),
    displays: () => displaysOf(dealer, projector),
    isOnBattery: () => powerMonitor.isOnBatteryPower(),
    async diskOf(path) {
      const [{ dev }, { bavail, bsize }] = await Promise.all([stat(path), statfs(path)]);
      return { id: dev, freeBytes: bavail * bsize };
    },
  };
}
