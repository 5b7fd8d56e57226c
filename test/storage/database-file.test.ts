import { copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fileJobs } from '../../electron/app/file-jobs.ts';
import { readDatabase, versionOf } from '../../electron/storage/database.ts';
import { scratchFolder } from '../support/folder.ts';
import { scribbleOn, tamper } from '../support/mishaps.ts';
import { scratchHost } from '../support/scratch-host.ts';

/** One backup from before Ada wins her hand, and one from a minute after. */
async function backedUpTwice() {
  const host = await scratchHost().prepare().launch();
  await host.send('back-up-now');
  await host.send('stand');
  host.clock += 60_000;
  await host.send('back-up-now');
  return [host, ...(await host.backups())];
}

const files = (host, { name }) => join(host.folder, 'backups', name);

describe('a damaged database', () => {
  test.each([
    ['has lost its header', (file) => scribbleOn(file, 0)],
    ['has a bad page that opening would not read', (file) => scribbleOn(file, 22)],
    ['has a garbled round', (file) => tamper(file, `UPDATE rounds SET inputs = substr(inputs, 2)`)],
    ['is cut short', (file) => truncateSync(file, 20_000)],
    ['has a garbled shoe', (file) => tamper(file, `UPDATE tables SET shoe = '{"stock": ["AS"'`)],
    ['has lost a column', (file) => tamper(file, `ALTER TABLE guests DROP COLUMN team`)],
    [
      'names a format that SQLite never had',
      (file) => writeFileSync(file, readFileSync(file).fill(9, 47, 48)),
    ],
    [
      'seats a guest whom it does not hold',
      (file) => tamper(file, `UPDATE tables SET state = json_set(state, '$.seats[0].guest', 'x')`),
    ],
    [
      'holds an impossible hand',
      (file) => tamper(file, `UPDATE tables SET state = replace(state, '"stand"', '"peek"')`),
    ],
  ])(
    'that %s is set aside as it is, and the newest backup restores the evening',
    async (_how, damage) => {
      const [host, newest] = await backedUpTwice();
      damage(host.stop().file);
      const damaged = readFileSync(host.file);

      const { trouble } = (await host.launch()).view;
      expect(trouble).toMatchObject({ kind: 'lost', offer: { name: newest.name, at: host.clock } });
      expect(host.logged).toContainEqual(expect.stringMatching(/boxes\.sqlite is damaged: \S/));
      expect((await host.send('same-bets')).refusal.code).toBe('wrong-moment');
      await host.send('restore', { backup: trouble.offer.name });
      expect(host.ada.chips).toBe(1100);
      expect(readFileSync(join(trouble.setAside, 'seven-boxes.sqlite')).equals(damaged)).toBe(true);
    },
  );

  test('is offered the newest good backup, passing over a bad one', async () => {
    const [host, newest, older] = await backedUpTwice();
    for (const file of [host.stop().file, files(host, newest)]) scribbleOn(file, 3);
    expect((await host.launch()).view.trouble.offer.name).toBe(older.name);
    expect((await host.send('restore', { backup: newest.name })).refusal.message).toMatch(
      'damaged',
    );
  });

  test('is not quietly replaced by an empty one if the host quits instead of choosing', async () => {
    const [host] = await backedUpTwice();
    scribbleOn(host.stop().file, 0);
    await (await host.launch()).app.close();
    expect((await host.launch()).view.trouble).toMatchObject({ kind: 'lost', offer: {} });
    await host.send('start-afresh');
    expect(host.app.dealerView()).toMatchObject({ evening: null, lobby: { past: [] } });
  });

  test('is still remembered at the next launch when there is no backup', async () => {
    const host = scratchHost().prepare();
    scribbleOn(host.file, 0);
    const { trouble } = (await host.launch()).view;
    expect((await host.launch()).view.trouble).toEqual({ ...trouble, kind: 'lost' });
  });

  test('that the disk cannot read at all may be replaced, and is kept', async () => {
    const [host, newest] = await backedUpTwice();
    const before = readFileSync(host.stop().file);
    host.fileJobs.inspect = (file) =>
      readFileSync(file).equals(before)
        ? Promise.reject(Object.assign(new Error(), { code: 'SQLITE_IOERR_READ' }))
        : fileJobs.inspect(file);
    expect((await host.launch()).view.trouble.kind).toBe('unreachable');
    await host.send('restore', { backup: newest.name });
    const aside = host.files().find((name) => name.startsWith('replaced-'));
    expect([
      host.ada.chips,
      readFileSync(join(host.folder, aside, 'seven-boxes.sqlite')).equals(before),
    ]).toEqual([1100, true]);
  });

  test('still gives up its totals while it is open', async () => {
    const [host] = await backedUpTwice();
    const page = readDatabase(host.stop().file, (it) =>
      it
        .prepare(`SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'results_by_guest'`)
        .pluck()
        .get(),
    );
    scribbleOn((await host.launch()).file, page);
    expect(host.totals(host.evening.id)).toMatchObject([{ finalChips: 1100, handsPlayed: null }]);
  });

  test('never overwrites another that was set aside', async () => {
    const host = scratchHost();
    for (const rubbish of ['first', 'second']) {
      writeFileSync(host.file, rubbish.repeat(100));
      expect((await host.launch()).view.trouble).toMatchObject({ kind: 'lost', offer: null });
    }
    expect(host.files().filter((name) => name.startsWith('damaged-'))).toHaveLength(2);
  });

  test.each([rmSync, (file) => truncateSync(file, 0)])(
    'that has vanished or been emptied is missed',
    async (lose) => {
      const [host, newest] = await backedUpTwice();
      lose(host.stop().file);
      expect((await host.launch()).view.trouble).toMatchObject({
        kind: 'lost',
        offer: { name: newest.name },
      });
    },
  );
});

describe('versions', () => {
  test('a newer database is left untouched, whatever the host presses', async () => {
    const [host, newest] = await backedUpTwice();
    tamper(host.stop().file, 'PRAGMA user_version = 99');
    const before = readFileSync(host.file);
    await host.launch();
    for (const task of [['start-afresh'], ['back-up-now'], ['restore', { backup: newest.name }]])
      await host.send(...task);
    expect(host.view.trouble).toEqual({ kind: 'newer' });
    await host.app.close();
    expect(readFileSync(host.file).equals(before)).toBe(true);
  });

  test('an older one is backed up before it is upgraded, and waits if it cannot be', async () => {
    const host = scratchHost();
    copyFileSync('test/fixtures/databases/version-1.sqlite', host.file);
    writeFileSync(join(host.folder, 'backups'), 'in the way');
    expect((await host.launch()).view.trouble).toMatchObject({
      kind: 'unreachable',
      cause: expect.stringMatching('backup failed'),
    });
    expect(readDatabase(host.file, versionOf)).toBe(1);

    rmSync(join(host.folder, 'backups'));
    await host.send('try-again');
    const [backup] = await host.backups();
    expect([backup.reason, readDatabase(files(host, backup), versionOf), host.ada.name]).toEqual([
      'upgrade',
      1,
      'Ada',
    ]);
  });
});

describe('restoring', () => {
  test('goes back to the same hand and shoe, and keeps a copy of what it replaces', async () => {
    const [host, , older] = await backedUpTwice();
    await host.send('top-up', { guest: host.ada.id, amount: 7 });
    await host.send('restore', { backup: older.name });
    expect([host.evening.felt.phase, host.ada.chips]).toEqual(['playing', 900]);
    await host.send('stand');
    expect(host.evening.felt.dealer.cards).toEqual(['9H', '9C']);

    const [replaced] = await host.backups();
    expect(replaced.reason).toBe('restore');
    await host.send('restore', { backup: replaced.name });
    expect(host.ada.chips).toBe(1107);
  });

  test('is put on the record, and does not deal the seen cards again', async () => {
    const [host, newest] = await backedUpTwice();
    await host.send('restore', { backup: newest.name });
    expect((await host.ask('notes', { limit: 1 })).rows[0].words).toMatch('A backup was restored');
    await host.send('deal', { turn: host.evening.turn });
    expect(host.evening.felt.events).toEqual(['shuffled']);
  });

  test('has retired the seen shoe by the time that the backup takes the database’s place', async () => {
    const [host, newest] = await backedUpTwice();
    const afterCrash = scratchHost();
    host.app.databaseFile.open = async () => copyFileSync(host.file, afterCrash.file);
    await host.send('restore', { backup: newest.name });

    (await afterCrash.launch()).send('deal');
    expect(afterCrash.evening.felt.events).toEqual(['shuffled']);
  });

  test('takes no command that it would then lose, and changes nothing if that copy cannot be made', async () => {
    const [host, , older] = await backedUpTwice();
    const { id: guest } = host.ada;
    let meanwhile;
    host.fileJobs.copy = async (source, target) => {
      if (source !== host.file) return fileJobs.copy(source, target);
      meanwhile = host.send('top-up', { guest, amount: 7 });
      throw Object.assign(new Error(), { code: 'SQLITE_FULL' });
    };
    expect((await host.send('restore', { backup: older.name })).refusal.message).toMatch(
      'the disk is full',
    );
    expect([(await meanwhile).ok, host.ada.chips]).toEqual([false, 1100]);
  });

  test('works from a file on a spare laptop, and upgrades an old one', async () => {
    const host = await scratchHost().launch();
    host.chosen = join(scratchFolder(), 'from the stick.sqlite');
    copyFileSync('test/fixtures/databases/version-1.sqlite', host.chosen);
    await host.send('restore');
    expect(host.evening.felt.boxes[0].hands).toHaveLength(2);
  });

  test.each([
    ['a letter', (file) => writeFileSync(file, 'Dear Ada,'.repeat(99)), 'not a Seven Boxes backup'],
    ['an empty file', (file) => writeFileSync(file, ''), 'not a Seven Boxes backup'],
    [
      'another program’s database',
      (file) => tamper(file, 'CREATE TABLE t (x); PRAGMA user_version = 1'),
      'not a Seven Boxes backup',
    ],
    ['a newer backup', (file) => tamper(file, 'PRAGMA user_version = 99'), 'newer Seven Boxes'],
    ['a file that has gone', () => {}, 'no longer there'],
  ])('refuses %s', async (_what, make, words) => {
    const host = await scratchHost().prepare().launch();
    make((host.chosen = join(scratchFolder(), 'chosen.sqlite')));
    expect((await host.send('restore')).refusal.message).toMatch(words);
    expect((await host.send('stand')).ok).toBe(true);
  });

  test('takes a name from the list, and never a path', async () => {
    const [host, newest] = await backedUpTwice();
    expect((await host.send('restore', { backup: files(host, newest) })).refusal.code).toBe(
      'not-found',
    );
  });
});

test('a deleted evening leaves no trace in the database, and takes no other with it', async () => {
  const host = await scratchHost().prepare().launch();
  const { id: evening, settings } = host.evening;
  await host.send('edit-guest', { guest: host.ada.id, changes: { name: 'Zebedee' } });
  await host.send('stand');
  expect((await host.send('delete-evening', { evening })).refusal.message).toBe(
    'Close Gala before you delete it.',
  );
  await host.send('close-session');
  await host.send('start-session', { settings: { ...settings, title: 'Ball' } });
  await host.send('seat-walk-in', { box: 1, name: 'Ada' });

  expect((await host.send('delete-evening', { evening })).ok).toBe(true);
  for (const file of [host.file, `${host.file}-wal`])
    expect(readFileSync(file, 'latin1')).not.toMatch(/Zebedee|Gala/);
  expect(await host.ask('check-books')).toMatchObject({
    entries: 1,
    differences: [],
  });
  expect((await host.backups())[0].reason).toBe('closing');
});
