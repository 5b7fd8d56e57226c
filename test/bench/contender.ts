// One launch of Seven Boxes, or of the bare app, on a data folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as after } from 'node:timers/promises';
import { DesktopApp } from '../support/desktop-app.ts';
import { connect } from './debugging-port.ts';
import { eveningOf } from './evenings.ts';
import { now } from './figures.ts';
import {
  isStill,
  lieInWait,
  nextButton,
  presented,
  shownAt,
  spinBegins,
  spinEnds,
} from './probes.ts';

/** Fifteen cards, a fifth of a second apart, and the last one's slide. */
const DEAL_MS = 14 * 200 + 380;

const FRAMES = 'disabled-by-default-devtools.timeline.frame';
const USUAL_PRESSES = 18;

/** Of the frames in a trace that the projector's animations called for, the share that was shown on time. */
function shareOnTime(events) {
  const reports = events.flatMap(({ pid, args }) =>
    args?.frame_reporter ? { pid, ...args.frame_reporter } : [],
  );
  const projector = reports.find((report) => report.has_compositor_animation).pid;
  const due = reports.filter(
    ({ pid, state }) => pid === projector && state !== 'STATE_NO_UPDATE_DESIRED',
  );
  const count = (some) => new Set(some.map((report) => report.frame_sequence)).size;
  return count(due.filter(({ state }) => state !== 'STATE_DROPPED')) / count(due);
}

function portOf(child) {
  let said = '';
  return new Promise((resolve, reject) => {
    child.once('exit', () => reject(new Error(`The app did not start.\n${said}`)));
    child.stderr.on('data', (text) => {
      const [, address] = /(ws:\S+)\n/.exec((said += text)) ?? [];
      if (address) resolve(address);
    });
  });
}

export class Contender {
  #app = new DesktopApp();
  folder = this.#app.folder;
  file = this.#app.file;

  /** `bare`, or the size of an evening. Any other kind brings its own database. */
  constructor(kind, database = kind !== 'bare' && eveningOf(kind)) {
    this.kind = kind;
    if (database) writeFileSync(this.#app.file, database);
  }

  /** Gives the ms until both windows showed the table. */
  async launch() {
    const { executablePath, args, env } = this.#app.commandLine;
    const folder = this.kind === 'bare' ? `${import.meta.dirname}/bare` : '.';
    const start = now();
    this.process = spawn(executablePath, [...args.with(0, folder), '--remote-debugging-port=0'], {
      env,
    });
    this.browser = await connect(await portOf(this.process));
    const shown = async (name, selector) => {
      this[name] = await this.browser.page(name, () => after(10));
      // It may be attached to before its page has replaced the blank one.
      const wait = () => this[name].run(shownAt, presented, selector);
      return wait().catch(wait);
    };
    const projector = this.kind === 'bare' ? '.projector p' : '.projector .spotlight';
    const times = await Promise.all([
      shown('dealer', '[name=deal]'),
      shown('projector', projector),
    ]);
    return Math.max(...times) - start;
  }

  async quit(signal = 'SIGTERM') {
    const ended = once(this.process, 'exit');
    this.browser.close();
    this.process.kill(signal);
    await ended;
    this.process = null;
  }

  async clearAway() {
    if (this.process) await this.quit('SIGKILL');
    await this.#app.clearAway();
  }

  async settle() {
    for (const page of [this.dealer, this.projector])
      while (!(await page.run(isStill))) await after(50);
  }

  /** Clicks through a round with the mouse, and gives each press's ms. `deal` wraps that one press. */
  async playRound(deal = (press) => press()) {
    const presses = [];
    for (;;) {
      await this.settle();
      const button = await this.dealer.run(nextButton, presses.length);
      const fewest = this.kind === 'bare' ? USUAL_PRESSES : 8;
      if (button.name === 'add-chip' && presses.length >= fewest) return presses;
      const press = async () => presses.push(await this.press(button));
      await (button.name === 'deal' ? deal(press) : press());
    }
  }

  /** Gives the share of one deal's frames that was on time. */
  async filmRound() {
    let events;
    await this.playRound(async (press) => {
      events = await this.browser.trace(FRAMES, () => Promise.all([press(), after(DEAL_MS)]));
    });
    return shareOnTime(events);
  }

  /** The same for one spin, with a chip from every box on the layout. The table's own clock starts it. */
  async filmSpin() {
    const send = (type, fields) => this.send({ type, id: crypto.randomUUID(), ...fields });
    await send('change-settings', { settings: { roulette: true, spinSeconds: 3 } });
    await send('change-game', { game: 'roulette' });
    for (let box = 1; box <= 7; box++)
      await send('place-chip', { box, on: `${5 * box}`, value: 25 });
    await send('deal-itself', { on: true });
    await this.projector.run(spinBegins);
    return shareOnTime(await this.browser.trace(FRAMES, () => this.projector.run(spinEnds)));
  }

  async press({ x, y }) {
    const mouse = (type) =>
      this.dealer.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
    const pages = [this.dealer, this.projector];
    await mouse('mousePressed');
    for (const page of pages) await page.run(lieInWait, presented);
    // As long as a finger stays down, and out of step with the display.
    await after(100 + 17 * Math.random());
    await mouse('mouseReleased');
    // Asked only afterwards, so that the asking is not in the way.
    await after(150);
    const shown = await Promise.all(pages.map((page) => page.run(() => window.changed)));
    const pressed = await this.dealer.run(() => window.pressedAt);
    return Math.max(...shown) - pressed;
  }

  async #processes() {
    return (await this.browser.send('SystemInfo.getProcessInfo')).processInfo;
  }

  /** The working sets of all its processes. */
  async megabytes() {
    const resident = ({ id }) =>
      Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]) / 1024;
    return (await this.#processes()).reduce((sum, each) => sum + resident(each), 0);
  }

  /** The same, with each page of memory divided among the processes that share it. */
  async proportionalMegabytes() {
    const share = ({ id }) =>
      Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]) / 1024;
    return (await this.#processes()).reduce((sum, each) => sum + share(each), 0);
  }

  async networkProcess() {
    return (await this.#processes()).find(({ type }) => /node/i.test(type)).id;
  }

  /** As the dealer's page would. */
  async send(request) {
    const reply = await this.dealer.run((sent) => window.dealer.send(sent), request);
    if (!reply.ok) throw new Error(reply.refusal.message);
    return reply.value;
  }

  /** Gives the ms of each press, leaving out the first round's. */
  async pressesIn(rounds) {
    await this.playRound();
    const presses = [];
    for (let round = 0; round < rounds; round++) presses.push(...(await this.playRound()));
    return presses;
  }

  async processorSeconds() {
    return (await this.#processes()).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }
}
