// Locked files, blocked folders and sticks that change their names, on a faked file system.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { fileJobs } from '../../electron/app/file-jobs.ts';
import { findRemounted } from '../../electron/storage/backups/mount-points.ts';
import { failureWords } from '../../electron/storage/failures.ts';
import { scratchFolder } from '../support/folder.ts';
import { midHand } from '../support/mid-hand.ts';
import { scribbleOn } from '../support/mishaps.ts';

/** Each of `faults` gives the code with which that call fails on a path, if it does. */
const disk = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs');
  const disk = { faults: {}, paths: null };
  disk.failure = (call, path) => {
    const code = disk.faults[call]?.(path);
    return code ? Object.assign(new Error(code), { code }) : null;
  };
  const { rename } = fs;
  fs.rename = (from, to, done) => {
    const failure = disk.failure('rename', from);
    return failure ? done(failure) : rename(from, to, done);
  };
  return disk;
});

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const fallible = (call) => async (path, options) => {
    const failure = disk.failure(call, path);
    if (failure) throw failure;
    return real[call](path, options);
  };
  return {
    ...real,
    rm: fallible('rm'),
    mkdir: fallible('mkdir'),
    access: async (path) => (disk.paths?.includes(path) ? undefined : real.access(path)),
    readdir: async (folder) =>
      disk.paths
        ?.filter((path) => path.startsWith(`${folder}/`))
        .map((path) => path.slice(folder.length + 1).split('/')[0]) ?? real.readdir(folder),
  };
});
vi.mock('../../electron/storage/backups/mount-points.ts', { spy: true });

afterEach(() => {
  Object.assign(disk, { faults: {}, paths: null });
  vi.resetAllMocks();
});

function pretendToBe(value) {
  const real = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value });
  onTestFinished(() => void Object.defineProperty(process, 'platform', real));
}

async function withStick() {
  const host = await midHand();
  mkdirSync((host.chosen = join(scratchFolder(), 'stick')));
  await host.send('choose-second-folder');
  return [host, host.view.backups.secondFolder];
}

describe('when nothing can be deleted', () => {
  test('backups, their copies to the stick and restores go on, and are pruned later', async () => {
    const [host, stick] = await withStick();
    disk.faults.rm = () => 'EBUSY';
    for (let made = 0; made < 6; made++)
      expect((await host.send('back-up-now')).value).toMatch('passed its check');
    expect(readdirSync(stick)).toHaveLength(7);
    expect(host.logged).toContainEqual(expect.stringMatching('Could not remove'));

    await host.send('stand');
    const [{ name }] = await host.backups();
    expect((await host.send('restore', { backup: name })).ok).toBe(true);
    expect([host.view.trouble, host.ada.chips]).toEqual([null, 900]);

    disk.faults = {};
    await host.send('back-up-now');
    expect(readdirSync(stick)).toHaveLength(5);
  });

  test('a failed restore gives the table back, and the next launch clears its draft', async () => {
    const [host] = await withStick();
    const drafts = () => host.files().filter((name) => name.includes('incoming'));
    disk.faults = { rm: () => 'EBUSY', rename: (from) => /incoming-[^.]+$/.test(from) && 'EIO' };
    const [{ name }] = await host.backups();
    expect((await host.send('restore', { backup: name })).refusal.message).toMatch('not restored');
    expect([(await host.send('stand')).ok, drafts().length]).toEqual([true, 1]);
    disk.faults = {};
    await host.stop().launch();
    expect(drafts()).toEqual([]);
  });
});

test.each(['EPERM', 'EBUSY', 'EACCES'])(
  'a scanner that holds each file for a moment (%s) stops no backup or recovery',
  async (code) => {
    const scanned = new Set();
    disk.faults.rename = (from) => !scanned.has(from) && scanned.add(from) && code;
    const [host] = await withStick();
    scribbleOn(host.stop().file, 3);
    const { offer } = (await host.launch()).view.trouble;
    await host.send('restore', { backup: offer.name });
    expect([host.ada.chips, scanned.has(host.file)]).toEqual([900, true]);
  },
);

test('a database that cannot be set aside keeps its log', async () => {
  const crashed = await midHand();
  crashed.send('stand');
  const log = readFileSync(`${crashed.file}-wal`);
  crashed.fileJobs.inspect = async () => ({ damage: 'a bad page' });
  disk.faults.rename = (from) => from === crashed.file && 'EIO';
  const stillOpen = crashed.app;
  expect((await crashed.launch()).view.trouble.kind).toBe('unreachable');
  expect(readFileSync(`${crashed.file}-wal`).equals(log)).toBe(true);
  expect(crashed.files().join()).not.toMatch('damaged-');
  stillOpen.databaseFile.close();
});

describe('Controlled folder access', () => {
  test.each(['ENOENT', 'EBADF', 'EPERM', 'SQLITE_CANTOPEN'])(
    'is named for %s on Windows alone',
    (code) => {
      pretendToBe('win32');
      expect(failureWords({ code })).toMatch(/data folder.*Controlled folder access/);
      expect(failureWords({ code: 'ENOSPC' })).toBe('the disk is full');
      Object.defineProperty(process, 'platform', { value: 'darwin' });
      expect(failureWords({ code })).not.toMatch('Controlled');
    },
  );

  test('is named when the second folder is chosen, and when it is written to', async () => {
    const [host, stick] = await withStick();
    pretendToBe('win32');
    host.fileJobs.copy = (source, target) =>
      target.startsWith(stick)
        ? Promise.reject(Object.assign(new Error(), { code: 'SQLITE_CANTOPEN' }))
        : fileJobs.copy(source, target);
    await host.send('back-up-now');
    expect(host.view.backups.warning).toMatch(/second backup folder.*Controlled folder access/);
    disk.faults.mkdir = () => 'ENOENT';
    expect((await host.send('choose-second-folder')).refusal.message).toMatch('Controlled folder');
  });
});

describe('a stick under another name', () => {
  test.each([
    ['win32', 'E:\\Gigs\\Seven Boxes backups 1f2e', 'G:\\Gigs\\Seven Boxes backups 1f2e'],
    ['darwin', '/Volumes/USB/Seven Boxes backups 1f2e', '/Volumes/USB 1/Seven Boxes backups 1f2e'],
    [
      'linux',
      '/media/jo/USB/a/Seven Boxes backups 1f2e',
      '/media/jo/USB1/a/Seven Boxes backups 1f2e',
    ],
    [
      'linux',
      '/run/media/jo/USB/Seven Boxes backups 1f2e',
      '/run/media/jo/USB1/Seven Boxes backups 1f2e',
    ],
    ['linux', '/media/usb0/Seven Boxes backups 1f2e', '/media/usb1/Seven Boxes backups 1f2e'],
  ])('is found on %s: %s', async (platform, was, now) => {
    pretendToBe(platform);
    disk.paths = [now.replace('1f2e', 'aaaa')];
    expect(await findRemounted(was)).toBeUndefined();
    disk.paths.push(now);
    expect(await findRemounted(was)).toBe(now);
  });

  function remount(host, folder) {
    renameSync(host.chosen, `${host.chosen} 1`);
    const now = join(`${host.chosen} 1`, basename(folder));
    vi.mocked(findRemounted).mockResolvedValueOnce(now);
    return now;
  }

  test('takes the next backup, and is remembered', async () => {
    const [host, was] = await withStick();
    const now = remount(host, was);
    expect((await host.send('back-up-now')).value).toMatch('passed its check');
    expect([readdirSync(now).length, existsSync(was)]).toEqual([2, false]);
    expect((await host.stop().launch()).view.backups.secondFolder).toBe(now);
  });

  test('is offered when this laptop’s database and backup are damaged', async () => {
    const [host, was] = await withStick();
    remount(host.stop(), was);
    for (const file of [host.file, join(host.folder, 'backups', host.files('backups')[0])])
      scribbleOn(file, 3);
    expect((await host.launch()).view.trouble.offer.second).toBe(true);
  });
});
