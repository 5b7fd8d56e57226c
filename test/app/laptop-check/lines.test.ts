import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { backups, stick } from '../../../electron/app/laptop-check/lines/backups.ts';
import { dealing } from '../../../electron/app/laptop-check/lines/dealing.ts';
import { displays } from '../../../electron/app/laptop-check/lines/displays.ts';
import { exportedFiles } from '../../../electron/app/laptop-check/lines/exports.ts';
import { freeSpace } from '../../../electron/app/laptop-check/lines/free-space.ts';
import { phone } from '../../../electron/app/laptop-check/lines/phone.ts';
import { power } from '../../../electron/app/laptop-check/lines/power.ts';
import { saving } from '../../../electron/app/laptop-check/lines/saving.ts';
import { sound } from '../../../electron/app/laptop-check/lines/sound.ts';
import { slowOf } from '../../../electron/app/laptop-check/measures.ts';
import { fileJobs } from '../../../electron/app/file-jobs.ts';
import { openDatabase, useAndClose } from '../../../electron/storage/database.ts';
import { laptop } from '../../support/laptop-check.ts';

const diskFull = () => Object.assign(new Error('No room'), { code: 'ENOSPC' });

async function checked(line, changes) {
  const host = await laptop();
  Object.assign(host.machine, changes);
  return host.checkLine(line);
}

test('the slowest time in twenty is left out', () => {
  const times = Array.from({ length: 40 }, (_, at) => 40 - at);
  expect([slowOf(times), slowOf([7])]).toEqual([38, 7]);
});

describe('dealing', () => {
  /** The projector answers after the dealer's window. */
  async function dealtIn(dealerMs, projectorMs) {
    const host = await laptop();
    const { machine } = host;
    machine.drawn = async (window) => {
      if (window === 'projector') await machine.wait(0);
      machine.clock += window === 'dealer' ? dealerMs : projectorMs - dealerMs;
    };
    return host.checkLine(dealing);
  }

  test('gives each window’s own time', async () =>
    expect(await dealtIn(30, 200)).toBe(
      'good: A press shows within 30 ms here and 200 ms on the projector, which draws 60 frames a second.',
    ));

  test('a slow press is advised on', async () =>
    expect(await dealtIn(30, 201)).toMatch(/^advice: .*201 ms.*close other programs/));

  test('so are jerky cards', async () =>
    expect(await checked(dealing, { countFrames: async (ms) => 0.02 * ms })).toMatch(
      /^advice: .*20 frames a second.*lower resolution/,
    ));

  test.each(['unplugged', 'closed'])('a projector that is %s is not timed', async (state) =>
    expect(
      await checked(dealing, {
        displays: () => ({ state }),
        countFrames: () => expect.unreachable(),
      }),
    ).toMatch(/^advice: .*1 ms here, but the projector is not showing. Plug it in/),
  );

  test('a window that never shows the table fails', async () => {
    const host = await laptop();
    host.shows = async (window) => ((host.machine.clock += 5000), window === 'dealer');
    await expect(host.checkLine(dealing)).rejects.toThrow('projector’s window did not show');
  });
});

const SOUND_DISPLAYS = {
  state: 'projector',
  dealer: { width: 960, height: 520 },
  others: 1,
  filled: { width: 1024, height: 768 },
};

test.each([
  [{}, /^good: .*1024 × 768/],
  [{ state: 'window', others: 0, filled: null }, /^advice: .*Extend, not Mirror/],
  [{ state: 'unplugged', others: 0, filled: null }, /^advice: .*Plug in the projector/],
  [{ state: 'window', filled: null }, /^advice: .*Choose it under Projector/],
  [{ filled: null }, /^advice: .*press F11/],
  [{ filled: { width: 800, height: 600 } }, /^advice: .*only 800 × 600.*Raise/],
  [{ dealer: { width: 960, height: 500 } }, /^advice: .*only 960 × 500.*scaling/],
])('displays: %j', async (found, expected) =>
  expect(await checked(displays, { displays: () => ({ ...SOUND_DISPLAYS, ...found }) })).toMatch(
    expected,
  ),
);

test.each([
  ['played', /^good: .*If you did not hear it/],
  ['muted', /^advice: .*switch it on/],
  ['no-output', /^advice: .*Plug in speakers/],
  ['stalled', /^advice: .*Choose another/],
])('sound: %s', async (outcome, expected) =>
  expect(await checked(sound, { playSound: async () => outcome })).toMatch(expected),
);

test.each([
  [false, /^good: /],
  [true, /^advice: .*Plug it in/],
])('on the battery: %s', async (isOn, expected) =>
  expect(await checked(power, { isOnBattery: () => isOn })).toMatch(expected),
);

test.each([
  [2e9, /^good: .* 2 GB free/],
  [1.99e9, /^advice: .*only 1.9 GB free.*Delete/],
  [199e6, /^failed: .*only 199 MB free.*Delete/],
])('%d bytes free', async (freeBytes, expected) =>
  expect(await checked(freeSpace, { diskOf: async () => ({ freeBytes }) })).toMatch(expected),
);

describe('saving', () => {
  test.each([
    [100, /^good: .*within 100 ms. All 100 were read back/],
    [101, /^advice: .*101 ms.*virus scan/],
  ])('in %d ms', async (ms, expected) => {
    let clock = 0;
    expect(await checked(saving, { now: () => (clock += ms) })).toMatch(expected);
  });

  test('a disk that loses presses fails', async () => {
    let early;
    const host = await laptop((app) => {
      app.fileJobs.inspect = (file, hurried) => {
        if (early) writeFileSync(file, early);
        return fileJobs.inspect(file, hurried);
      };
    });
    const file = join(host.folder, 'laptop-check', 'seven-boxes.sqlite');
    host.machine.wait = async () =>
      (early ??= useAndClose(openDatabase(file), (database) => database.serialize()));
    expect(await host.checkLine(saving)).toMatch(/^failed: .*did not give back.*another laptop/);
  });

  test('so do books that do not balance', async () => {
    const host = await laptop();
    host.fileJobs.checkBooks = async () => ({ differencesInAll: 1 });
    expect(await host.checkLine(saving)).toMatch(/^failed: /);
  });
});

describe('backups', () => {
  test('one is made and restored', async () => {
    const host = await laptop();
    expect(await host.checkLine(backups)).toMatch(/^good: /);
    expect(host.logged).toContain('Laptop check: Restored a backup');
  });

  test('one that cannot be made fails', async () => {
    const host = await laptop();
    host.fileJobs.copy = () => Promise.reject(diskFull());
    await expect(host.checkLine(backups)).rejects.toThrow('because the disk is full');
  });

  test('so does a restore that brings back something else', async () => {
    const host = await laptop();
    host.fileJobs.copy = (source, target) =>
      fileJobs.copy(target.includes('.incoming-') ? target.split('.incoming-')[0] : source, target);
    await expect(host.checkLine(backups)).rejects.toThrow('did not bring the evening back');
  });
});

describe('the stick', () => {
  async function withStick() {
    const host = await laptop();
    return { host, folder: await host.chooseStick() };
  }

  test('is restored from', async () => {
    const { host, folder } = await withStick();
    const sources = [];
    host.fileJobs.copy = (source, target) => {
      if (target.includes('.incoming-')) sources.push(source);
      return fileJobs.copy(source, target);
    };
    expect(await host.checkLine(stick)).toMatch(/^good: .*12.3 GB free/);
    expect(sources).toEqual([expect.stringContaining(join(folder, 'laptop-check'))]);
  });

  test('none is chosen', async () =>
    expect(await checked(stick)).toMatch(/^advice: .*choose it under Safety/));

  test('it is out, and no folder is made where it was', async () => {
    const { host, folder } = await withStick();
    rmSync(folder, { recursive: true });
    expect(await host.checkLine(stick)).toMatch(/^failed: .*Plug it in/);
    expect(readdirSync(host.chosen)).toEqual([]);
  });

  test('it takes no backup', async () => {
    const { host, folder } = await withStick();
    host.fileJobs.copy = (source, target) =>
      target.startsWith(folder) ? Promise.reject(diskFull()) : fileJobs.copy(source, target);
    await expect(host.checkLine(stick)).rejects.toThrow('The stick cannot be written to');
  });

  test('it spoils what it is given', async () => {
    const { host, folder } = await withStick();
    host.fileJobs.copy = async (source, target) =>
      target.startsWith(folder) ? writeFileSync(target, 'Spoilt') : fileJobs.copy(source, target);
    await expect(host.checkLine(stick)).rejects.toThrow('damaged');
  });

  test.each([
    [() => ({ id: 1, freeBytes: 1e10 }), /^advice: .*this laptop’s own disk/],
    [(path) => ({ id: path.length, freeBytes: 5e7 }), /^advice: .*only 50 MB free/],
  ])('it works, but would not do: %#', async (diskOf, expected) => {
    const { host } = await withStick();
    host.machine.diskOf = diskOf;
    expect(await host.checkLine(stick)).toMatch(expected);
  });
});

describe('exports', () => {
  test('each is written', async () => {
    const host = await laptop();
    expect(await host.checkLine(exportedFiles)).toMatch(/^good: All 10 /);
    expect(host.files('laptop-check')).toEqual(
      expect.arrayContaining(
        `report treasurer cards slips strategy table-sheet workbook export-totals export-donations save-evening`.split(
          ' ',
        ),
      ),
    );
  });

  test.each([
    ['the client’s report', ({ machine }) => (machine.printToPdf = async () => '%PDF-1.7 cut sh')],
    ['the workbook', (host) => (host.fileJobs.workbook = async () => new Uint8Array(99))],
    ['the evening’s file', (host) => (host.fileJobs.pack = async () => new Uint8Array(99))],
  ])('%s is named if it is not whole', async (name, spoil) => {
    const host = await laptop();
    spoil(host);
    await expect(host.checkLine(exportedFiles)).rejects.toThrow(`could not read ${name} back.`);
  });

  test('one that cannot be written is named, with the reason', () =>
    expect(
      checked(exportedFiles, { printToPdf: () => Promise.reject(diskFull()) }),
    ).rejects.toThrow('could not write the client’s report, because the disk is full.'));
});

describe('a phone', () => {
  const every = (gap, ms) => (trip) => ({ ms: trip % gap ? 12 : ms, isOwnBrowser: false });

  test.each([
    ['quick', every(1, 250), /^good: .*within 250 ms, and lost none of 20/],
    ['slow once', every(20, 900), /^good: .*within 12 ms/],
    ['slow', every(2, 251), /^advice: .*251 ms.*router nearer/],
    ['losing some', every(10, null), /^advice: .*2 of 20 .*router nearer/],
    ['gone', (trip) => (trip < 4 ? { ms: 9 } : null), /^failed: .*18 of 20 /],
    ['the laptop’s browser', () => ({ ms: 1, isOwnBrowser: true }), /^advice: .*with a phone/],
  ])('%s', async (_, tripAt, expected) => {
    const host = await laptop();
    let trips = 0;
    host.network.timeTrip = async () => tripAt(++trips);
    expect(await host.checkLine(phone)).toMatch(expected);
  });

  test('it follows the host to another network', async () => {
    const host = await laptop();
    let isReached = false;
    host.network = {
      async listen({ adapter }) {
        isReached = adapter === 'Router';
        await host.send('choose-adapter', { adapter: 'Router' });
        return { address: null, reach: 'untried' };
      },
      timeTrip: async () => (isReached ? { ms: 5 } : null),
    };
    expect(await host.checkLine(phone)).toMatch(/^good: /);
  });

  test.each([
    ['untried', /^failed: .*use your own router/],
    ['page-only', /^failed: .*VPN/],
    ['reached', /^failed: .*could not stay connected/],
    ['no-network', /^failed: .*Join the router’s Wi-Fi/],
    ['virtual-adapter', /^failed: .*under Network/],
  ])('none comes, and the server says %s', async (reach, expected) => {
    const host = await laptop();
    const [address, choices] = ['http://127.0.0.1:1/', []];
    await host.send('choose-adapter', { adapter: 'Wi-Fi' });
    host.network = {
      listen: async (chosen) => (choices.push(chosen), { address, reach }),
      timeTrip: async () => ((host.machine.clock += 10_000), null),
    };
    expect(await host.checkLine(phone)).toMatch(expected);
    expect(host.shown.at(-1)).toEqual({ awaitedPhone: { address, reach } });
    expect(choices[0]).toEqual({ adapter: 'Wi-Fi' });
  });
});
