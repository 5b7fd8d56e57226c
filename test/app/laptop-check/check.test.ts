import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fileJobs } from '../../../electron/app/file-jobs.ts';
import { withoutPaths } from '../../../electron/app/laptop-check/report.ts';
import { runAfter } from '../../../electron/app/timers.ts';
import { Refused } from '../../../electron/contract/refusal.ts';
import { everyRequest } from '../../support/every-request.ts';
import { scratchFolder } from '../../support/folder.ts';
import { HeadlessApp } from '../../support/headless-app.ts';
import { laptop } from '../../support/laptop-check.ts';
import { noPhones } from '../../support/network.ts';
import { adaDealt } from '../../support/scenes.ts';

const never = () => new Promise(() => {});
const statesOf = ({ view }) => view.lines.map(({ state }) => state);
const lineOf = ({ view }, name) => view.lines.find((line) => line.name === name);

function contentsOf(...folders) {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const isRead = (path) => statSync(path).isFile() && !path.endsWith('-shm');
  return paths.sort().map((path) => [path, isRead(path) && readFileSync(path, 'base64')]);
}

/** Starts a check, and holds it in the middle of its first round until it is stopped. */
async function dealing(host) {
  const held = Promise.withResolvers();
  const { wait } = host.machine;
  host.machine.wait = (ms, signal) => {
    if (ms < 3000) return wait(ms, signal);
    held.resolve();
    return new Promise((_, reject) => signal.addEventListener('abort', reject));
  };
  await host.start();
  await held.promise;
  host.machine.wait = wait;
  return host;
}

test('a sound laptop is green throughout, and every byte of the host’s is as it was', async () => {
  const host = await laptop();
  await host.chooseStick();
  const before = [contentsOf(host.folder, host.chosen), host.evening];
  await host.start(true);
  const check = await host.ended();
  expect(statesOf(check)).toEqual(Array(10).fill('good'));
  expect(check).toMatchObject({
    hasPassed: true,
    view: { words: 'All is well. This laptop is ready.' },
  });
  expect([contentsOf(host.folder, host.chosen), host.evening]).toEqual(before);

  host.chosen = join(scratchFolder(), 'report.txt');
  expect((await host.send('save-check')).value).toBe('That is saved as report.txt.');
  const report = readFileSync(host.chosen, 'utf8');
  expect(report).toContain('Seven Boxes: 1.0.0\nSystem: made up\n\nAll is well.');
  expect(report.match(/^\[Good\] /gm)).toHaveLength(10);
  expect(report).not.toMatch(/Ada|Gala|Priya|seven-boxes-test/);

  await host.send('leave-check');
  expect((await host.send('deal')).ok).toBe(true);
});

test('nothing listens unless a phone is wanted, and advice is no failure', async () => {
  const started = [];
  const host = await laptop((app) => (app.phoneNetwork = () => started.push('phones')));
  await host.start();
  const check = await host.ended();
  expect([started, lineOf(check, 'A phone').state]).toEqual([[], 'skipped']);
  expect(check).toMatchObject({
    hasPassed: true,
    view: { words: 'Nothing failed. 1 thing to see to.' },
  });
});

test('a line that fails or hangs says what to do, names no path, and holds up no other', async () => {
  const deadlines = [];
  const host = await laptop((app) => {
    app.after = (ms, work) => (ms < 60_000 ? runAfter(ms, work) : deadlines.push(work));
  });
  host.machine.playSound = () => (deadlines.at(-1)(), never());
  host.machine.diskOf = () => Promise.reject(new Error('No /home/maud'));
  host.machine.drawn = () => Promise.reject(new Refused('fault', `EIO: open '/home/maud/x'`));
  host.fileJobs.copy = () => Promise.reject(Object.assign(new Error(), { code: 'SQLITE_CORRUPT' }));
  await host.start();
  const check = await host.ended();
  expect(statesOf(check).join(' ')).toBe(
    'failed good failed good failed good failed good advice skipped',
  );
  expect(lineOf(check, 'Sound').words).toMatch(/^It had not finished after 60 seconds. Restart/);
  expect(lineOf(check, 'Backups').words).toMatch(/damaged. Make room on the disk/);
  expect(check.hasPassed).toBe(false);
  expect(check.report).toContain('4 things failed');
  expect(check.report).not.toContain('maud');
  expect(host.view.backups.warning).toBeNull();
});

test.each([
  `open '/home/maud o'neill/x.csv' failed`,
  'open C:\\Users\\Maud Neill\\x.csv',
  'open "c:/Users/maud"',
  'open \\\\office\\maud\\x',
])('no path is left in: %s', (words) => expect(withoutPaths(words)).toBe('open ….'));

describe('it is refused', () => {
  test('in mid-round', async () => {
    const host = await laptop(undefined, adaDealt);
    expect((await host.start()).refusal.message).toBe(
      'Finish this round before you check this laptop.',
    );
    expect((await host.send('stand')).ok).toBe(true);
  });

  test('while the table deals itself', async () => {
    const host = await laptop(undefined, (casino) =>
      casino.open({ guests: ['Ada'], roulette: true }),
    );
    await host.send('change-game', { game: 'roulette' });
    await host.send('deal-itself', { on: true });
    expect((await host.start()).refusal.message).toMatch(/^Stop the table dealing itself/);
  });

  test('if a round is dealt while its code loads', async () => {
    const host = await laptop(undefined, (casino) =>
      casino.open({ guests: ['Ada'], cards: 'TS 9H TD 9C' }).bet(100),
    );
    const replies = await Promise.all([host.start(), host.send('deal')]);
    expect(replies.map(({ ok }) => ok)).toEqual([false, true]);
  });

  test('while one is running', async () => {
    const host = await dealing(await laptop());
    expect((await host.start()).refusal.message).toMatch(/already/);
  });
});

describe('while it deals', () => {
  test('both windows show the scratch evening, and the window can change no other', async () => {
    const host = await dealing(await laptop());
    const shown = JSON.stringify([host.app.dealerView(), host.app.projectorView()]);
    expect([host.evening.settings.title, shown.includes('Ada Q')]).toEqual(['Laptop Check', false]);

    const allowed = /^(check-laptop|\w+-check|projector|choose-adapter|lock)$/;
    for (const request of everyRequest().filter(({ id, type }) => id && !allowed.test(type)))
      expect((await host.router.handle(host.caller, request)).ok, request.type).toBe(false);
    expect((await host.send('top-up', { guest: host.ada.id, amount: 5 })).refusal.message).toBe(
      'Leave the check of this laptop first.',
    );
    expect((await host.send('save-check')).refusal.message).toMatch(/no report/);
  });

  test('Stop gives the evening back, leaves nothing, and is no pass', async () => {
    const host = await laptop();
    const before = [contentsOf(host.folder), host.evening];
    await (await dealing(host)).send('stop-check');
    expect([contentsOf(host.folder), host.evening]).toEqual(before);
    const check = await host.ended();
    expect(statesOf(check)).toEqual(Array(10).fill('skipped'));
    expect(check).toMatchObject({ hasPassed: false, view: { words: 'The check did not finish.' } });
  });

  test('a quit leaves nothing either', async () => {
    const host = await dealing(await laptop());
    expect(host.files()).toContain('laptop-check');
    await host.app.close();
    expect(host.files()).not.toContain('laptop-check');
  });
});

test('Stop ends the wait for a phone, and its server', async () => {
  const [listening, calls] = [Promise.withResolvers(), []];
  const host = await laptop();
  host.network = {
    listen: () => (listening.resolve(), noPhones().listen()),
    timeTrip: async () => null,
    stop: async () => calls.push('stop'),
  };
  await host.start(true);
  await listening.promise;
  await host.send('stop-check');
  expect([statesOf(await host.ended()).slice(7), calls]).toEqual([
    ['good', 'advice', 'skipped'],
    ['stop'],
  ]);
});

test('what a kill leaves is cleared after the next launch, from a stick once it is back', async () => {
  const host = await laptop();
  const stick = await host.chooseStick();
  const [onStick, killed, away] = [
    readdirSync(stick),
    scratchFolder(),
    join(scratchFolder(), 'stick'),
  ];
  // Both disks are copied as they stand in the middle of the restore from the stick.
  host.fileJobs.copy = (source, target) => {
    if (source.startsWith(stick)) {
      cpSync(host.folder, killed, { recursive: true });
      cpSync(stick, away, { recursive: true });
    }
    return fileJobs.copy(source, target);
  };
  await host.start();
  await host.ended();
  renameSync(stick, `${stick} as it ended`);
  expect(readdirSync(away)).toContain('laptop-check');

  const next = await new HeadlessApp(killed).launch();
  const scraps = () => next.files().filter((name) => name.startsWith('laptop-check'));
  expect(scraps()).toHaveLength(2);
  await next.app.laptopCheck.tidy();
  expect(scraps()).toEqual(['laptop-check-on-stick']);
  renameSync(away, stick);
  await next.app.laptopCheck.tidy();
  expect([scraps(), readdirSync(stick)]).toEqual([[], onStick]);
  next.stop();
});

test('the app’s own tick does that clearing', async () => {
  const host = await laptop();
  mkdirSync(join(host.folder, 'laptop-check'));
  await host.app.tick();
  await expect.poll(() => host.files(), { timeout: 60_000 }).not.toContain('laptop-check');
});
