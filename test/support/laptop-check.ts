// A check of the laptop with no windows: the real app and real disks, on a made-up machine.
import { setImmediate as otherWork } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { LaptopCheck } from '../../electron/app/laptop-check/laptop-check.ts';
import { Scratch } from '../../electron/app/laptop-check/scratch.ts';
import { scratchFolder } from './folder.ts';
import { HeadlessApp } from './headless-app.ts';
import { noPhones } from './network.ts';

/** A sound laptop, whose clock moves only when a test moves it. */
function soundMachine(host) {
  const machine = {
    clock: 0,
    description: ['System: made up'],
    now: () => machine.clock,
    wait: (_ms, signal) => otherWork(undefined, { signal }),
    shows: async (window, words) => JSON.stringify(host.app[`${window}View`]()).includes(words),
    drawn: async () => {},
    countFrames: async (ms) => 0.06 * ms,
    playSound: async () => 'played',
    displays: () => ({
      state: 'projector',
      dealer: { width: 1366, height: 728 },
      others: 1,
      filled: { width: 1920, height: 1080 },
    }),
    isOnBattery: () => false,
    diskOf: async (path) => ({ id: path === host.folder ? 1 : 2, freeBytes: 12.34e9 }),
    printToPdf: async ({ kind }) => `%PDF-1.7 ${kind} %%EOF\n`,
    orderProjector() {},
  };
  return machine;
}

const betweenRounds = (casino) =>
  casino.open({ title: 'Gala', guests: ['Ada Quillfeather'] }).bet(100);

/** `beforeLaunch` may replace what the app is given to work with. */
export async function laptop(beforeLaunch = (_host) => {}, scene = betweenRounds) {
  const host = new HeadlessApp(scratchFolder()).prepare(scene);
  const machine = soundMachine(host);
  host.phoneNetwork = () => ({ ...noPhones(), ...host.network });
  host.network = { timeTrip: async () => ({ ms: 12, isOwnBrowser: false }) };
  beforeLaunch(host);
  await host.launch();
  onTestFinished(() => host.app.close());
  let check;
  host.desktop.loadLaptopCheck = async () => (withPhone) =>
    (check = new LaptopCheck(host.app, machine, withPhone));

  return Object.assign(host, {
    machine,
    /** Gives the folder that the app has made on it. */
    async chooseStick() {
      host.chosen = scratchFolder();
      await host.send('choose-second-folder');
      return host.view.backups.secondFolder;
    },
    start: (withPhone = false) => host.send('check-laptop', { withPhone }),
    /** Gives the check, once it has ended. */
    ended: () => check.ended.then(() => check),
    async checkLine(line) {
      const scratch = new Scratch(host.app.dependencies, machine);
      const shown = (host.shown = []);
      // The real windows show the scratch evening only in a whole check.
      const shows = async (window, words) =>
        JSON.stringify(scratch.app[`${window}View`]()).includes(words);
      return line
        .check({
          real: host.app,
          machine: { ...machine, shows: host.shows ?? shows },
          scratch: () => scratch.open().then(() => scratch),
          wait: machine.wait,
          show: (progress) => shown.push(progress),
        })
        .then(({ state, words }) => `${state}: ${words.replaceAll('\u00a0', ' ')}`)
        .finally(() => scratch.close());
    },
  });
}
