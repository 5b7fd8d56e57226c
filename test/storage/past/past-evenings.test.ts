import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { disk, realDisk } from '../../support/faulty-disk.ts';
import { fileJobs } from '../../../electron/app/file-jobs.ts';
import {
  openDatabase,
  readDatabase,
  readUpgraded,
  tableNames,
  versionOf,
} from '../../../electron/storage/database.ts';
import { eraseEvening, eraseMore } from '../../../electron/storage/evening-deletion.ts';
import { EVENING_ROWS } from '../../../electron/storage/evening-rows.ts';
import { listEvenings } from '../../../electron/storage/past/moved-evenings.ts';
import { pastFileName } from '../../../electron/storage/past/past-files.ts';
import { Casino } from '../../support/casino.ts';
import { copyFolder, scratchFolder } from '../../support/folder.ts';
import { donate, raising } from '../../support/fundraiser.ts';
import { scribbleOn, tamper } from '../../support/mishaps.ts';
import { pastEvenings } from '../../support/past-evenings.ts';
import { scratchHost } from '../../support/scratch-host.ts';

const { bytes, spring, summer, gala } = pastEvenings();
const TITLES = ['Gala', 'Summer Ball', 'Spring Ball'];
const BACK_TO_VERSION_6 = `
  ALTER TABLE guests DROP COLUMN role; ALTER TABLE guests DROP COLUMN door_note;
  ALTER TABLE guests DROP COLUMN party; ALTER TABLE sessions DROP COLUMN running_order;
  DROP TABLE scoring; DROP TABLE round_scores;
  DROP TABLE ledger_batches; DROP TABLE crowd_totals; DROP TABLE crowd_parts;
  ALTER TABLE rounds DROP COLUMN crowd; ALTER TABLE rounds DROP COLUMN crowd_size; ALTER TABLE rounds DROP COLUMN is_room;
  DROP TRIGGER applied_records_are_not_set_aside; ALTER TABLE rounds DROP COLUMN spin;
  DROP TABLE updates; DROP TABLE set_aside; ALTER TABLE sessions DROP COLUMN last_sent;
  ALTER TABLE sessions DROP COLUMN live; ALTER TABLE sessions DROP COLUMN main;
  DROP TABLE records; DROP TABLE moved_sessions;
  ALTER TABLE presses DROP COLUMN details; ALTER TABLE sessions DROP COLUMN queue;
  PRAGMA user_version = 6`;

function unmoved() {
  const host = scratchHost();
  writeFileSync(host.file, bytes);
  return host;
}

const moved = () => unmoved().launch();

function resident() {
  const host = unmoved();
  host.fileJobs.moveOut = async () => 0;
  return host.launch();
}

function beforeEachRename(watcher) {
  disk.rename.mockImplementation(
    (from, to, done) => (watcher(to), realDisk.rename(from, to, done)),
  );
}

const titles = (host) => host.app.dealerView().lobby.past.map(({ title }) => title);
const eveningsIn = (file) => readDatabase(file, (database) => listEvenings(database, file));
const pathOf = (host, id) => eveningsIn(host.file).find((each) => each.id === id).path;
const latestBackup = async (host) => (await host.app.backups.files())[0].path;

/** An evening's rows in their order, but for the numbers that give that order. */
const rowsIn = (database, id) =>
  EVENING_ROWS.map(([table, where]) =>
    database
      .prepare(
        `SELECT * FROM ${table} WHERE ${where} ORDER BY ${['balances', 'crowd_totals'].includes(table) ? '1, 2, 3' : 'rowid'}`,
      )
      .all({ id })
      .map((row) => JSON.stringify(table === 'undo_steps' ? row : { ...row, position: 0 })),
  );
const rowsOf = (host, id) => readDatabase(pathOf(host, id), (database) => rowsIn(database, id));

function expectWhole(host, ids = [spring, summer, gala]) {
  for (const id of ids) expect(rowsOf(host, id)).toEqual(rowsIn(new Database(bytes), id));
}

async function exported(host, type, fields) {
  host.chosen = join(scratchFolder(), 'export');
  expect(await host.send(type, { evening: spring, ...fields })).toMatchObject({ ok: true });
  return readFileSync(host.chosen);
}

async function withStick(host) {
  host.chosen = scratchFolder();
  await host.send('choose-second-folder');
  return host.view.backups.secondFolder;
}

describe('the move', () => {
  test('knows every table', () => {
    expect([...EVENING_ROWS.map(([table]) => table), 'moved_sessions'].sort()).toEqual(
      tableNames(openDatabase(':memory:')).sort(),
    );
  });

  test('leaves the latest evening, gives each other a file, and shrinks the database', async () => {
    const [host, before] = [await moved(), await resident()];
    expect(host.app.dealerView().lobby.past).toEqual(before.app.dealerView().lobby.past);
    expect(titles(host)).toEqual(TITLES);
    expect(pathOf(host, gala)).toBe(host.file);
    expectWhole(host);
    expect(await fileJobs.inspect(pathOf(host, spring))).toBe('current');
    expect(statSync(host.file).size).toBeLessThan(bytes.length / 5);
    expect(readFileSync(host.file, 'latin1')).not.toMatch('Zebedee');
  });

  test('leaves the open evening, however old, and keeps what was moved before', async () => {
    const host = await moved();
    await host.send('reopen-session', { evening: summer });
    await host.send('close-session');
    await host.send('reopen-session', { evening: spring });
    await host.app.close();
    tamper(
      host.file,
      `INSERT INTO presses SELECT NULL, id || 'x', session_id, round_id, at, type, summary, command, noted, table_id, details FROM presses`,
    );
    await host.launch();
    expect([host.evening.id, host.files('evenings').length]).toEqual([spring, 2]);
  });

  test('is skipped while the closed evenings are small', async () => {
    const host = scratchHost();
    copyFileSync('test/fixtures/databases/version-7.sqlite', host.file);
    expect((await host.launch()).files()).not.toContain('evenings');
    expect(eveningsIn(host.file).map(({ path }) => path)).toEqual([host.file, host.file]);
  });

  test('may be cut short at any step, and the next launch finishes it', async () => {
    const [host, crashed] = [unmoved(), []];
    beforeEachRename((to) => {
      if (!to.startsWith(host.folder)) return;
      crashed.push(scratchHost());
      copyFolder(host.folder, crashed.at(-1).folder);
    });
    await host.launch();
    expect(crashed).toHaveLength(3);
    for (const each of crashed) {
      expectWhole(await each.launch());
      expect([each.files(), each.files('evenings')]).toEqual([
        host.files(),
        host.files('evenings'),
      ]);
    }
  });

  test.each([
    [
      'the disk fills',
      (host) =>
        beforeEachRename((to) => {
          if (to === host.file) throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
        }),
      'no space',
    ],
    [
      'it would lose a row',
      (host) => tamper(host.file, `CREATE TABLE later (x); INSERT INTO later VALUES (1)`),
      '1 rows of later',
    ],
    [
      'another program has the database open',
      (host) => {
        const other = openDatabase(host.file);
        versionOf(other);
        onTestFinished(() => void other.close());
      },
      'locked',
    ],
  ])('is given up if %s, and the app opens anyway', async (_why, arrange, words) => {
    const host = unmoved();
    mkdirSync(join(host.folder, 'evenings'));
    arrange(host);
    expect(titles(await host.launch())).toEqual(TITLES);
    expect(host.logged.join()).toMatch(words);
    expect(host.files('evenings')).toEqual([]);
    expectWhole(host);
  });
});

describe('a moved evening', () => {
  test('gives every export as it did before, with its logo', async () => {
    const [host, before] = [await moved(), await resident()];
    for (const each of [host, before]) each.oddsService.strategy = async () => ({});
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    for (const task of [
      ['export-totals'],
      ['save-evening'],
      ...['workbook', 'report', 'cards', 'slips', 'strategy'].map((what) => ['export', { what }]),
    ]) {
      const [now, then] = [await exported(host, ...task), await exported(before, ...task)];
      expect(now.equals(then), JSON.stringify(task)).toBe(true);
    }
    const { id } = host.app.writer.read(spring, (evening) => evening.show.logo);
    expect(Buffer.from(host.app.writer.store.logo(id)).toString('latin1')).toMatch('PNG');
    expect(host.app.writer.store.logo('no such logo')).toBeUndefined();
  });

  test('is a pattern for a new one', async () => {
    const host = await moved();
    const { settings } = host.app.dealerView().lobby.past.at(-1);
    await host.send('start-session', { settings, like: spring });
    expect(host.evening.plan.raffle).toMatchObject({ chipsPerTicket: 500 });
  });

  test('is reopened with its rows in order, though newer rows have taken their numbers', async () => {
    const host = await moved();
    host.app.writer.store.load(summer);
    host.app.writer.store.load(spring);
    expect(pathOf(host, spring)).toBe(host.file);
    expectWhole(host);
  });

  test('is reopened by the usual command, but not while another is open', async () => {
    const host = await moved();
    expect((await host.send('reopen-session', { evening: spring })).ok).toBe(true);
    expect((await host.send('reopen-session', { evening: summer })).refusal.message).toMatch(
      'is open',
    );
    expect((await host.send('top-up', { guest: host.ada.id, amount: 5 })).ok).toBe(true);
    expect((await host.ask('check-books')).differences).toEqual([]);
    await host.app.backups.idle();
    expect(host.files('evenings')).toEqual([expect.stringContaining(summer)]);
  });

  test('stays where it is if its reopening is refused for want of the PIN', async () => {
    const host = await moved();
    await host.send('set-pin', { newPin: '2468' });
    expect((await host.send('reopen-session', { evening: spring })).refusal.code).toBe(
      'pin-needed',
    );
    expect(pathOf(host, spring)).not.toBe(host.file);
  });

  test('is replaced by its own file from another laptop', async () => {
    const host = await moved();
    const file = new Uint8Array(await exported(host, 'save-evening'));
    expect((await host.send('open-evening', { bytes: file })).ok).toBe(true);
    await host.send('close-session');
    await host.app.backups.idle();
    expect([titles(host), pathOf(host, spring)]).toEqual([TITLES, host.file]);
    expect(host.files('evenings')).toEqual([expect.stringContaining(summer)]);
  });

  test('counts in the warning of what an older file of it would lose', async () => {
    const host = await resident();
    const file = new Uint8Array(await exported(host, 'save-evening'));
    await host.send('reopen-session', { evening: spring });
    await host.send('top-up', { guest: host.ada.id, amount: 5 });
    await host.send('close-session');
    host.clock = Math.max(...eveningsIn(host.file).map(({ closedAt }) => closedAt)) + 1;
    await host.send('reopen-session', { evening: gala });
    await host.send('close-session');
    await host.app.close();
    host.fileJobs.moveOut = fileJobs.moveOut;
    expect(pathOf(await host.launch(), spring)).not.toBe(host.file);
    const summary = await host.send('evening-file', { bytes: file });
    expect(summary.value.wouldLose).toBe(1);
  });

  test('is deleted without trace, even if its file is damaged', async () => {
    const host = await moved();
    scribbleOn(pathOf(host, spring), 0);
    expect((await host.send('delete-evening', { evening: spring })).ok).toBe(true);
    expect(titles(host)).toEqual(['Gala', 'Summer Ball']);
    expect(host.files('evenings')).toEqual([expect.stringContaining(summer)]);
    for (const file of [host.file, `${host.file}-wal`])
      expect(
        readFileSync(file, 'latin1').match(new RegExp(`.{0,40}(Spring|${spring}).{0,80}`, 'gs')),
      ).toBeNull();
  });

  test('takes a pledge’s payment and stays closed, and an older list learns that it has donations', async () => {
    const host = unmoved();
    const casino = new Casino({ file: host.file, seed: 77 }).send('reopen-session', {
      evening: spring,
    });
    casino.world.clock = Date.UTC(2030, 0);
    const donation = donate(raising(casino), null, 5000, { way: 'pledge' });
    casino
      .send('close-session')
      .send('reopen-session', { evening: gala })
      .send('close-session')
      .store.close();
    await host.launch();
    tamper(host.stop().file, 'UPDATE moved_sessions SET has_donations = NULL, rounds = 999');
    const listed = () => host.app.dealerView().lobby.past.find(({ id }) => id === spring);
    await host.launch();
    expect([
      pathOf(host, spring) === host.file,
      listed().hasDonations,
      listed().rounds < 999,
    ]).toEqual([false, true, true]);

    const reply = await host.send('pay-pledge', { evening: spring, donation, way: 'transfer' });
    expect([reply.ok, host.evening, listed().hasDonations]).toEqual([true, null, true]);
    await host.app.close();
    await host.launch();
    expect(await host.ask('fundraising', { evening: spring })).toMatchObject({
      total: 5000,
      transfer: 5000,
    });
  });

  test('of an older format is read and reopened, and its file is not changed', async () => {
    const host = await moved();
    const path = pathOf(host, spring);
    tamper(path, BACK_TO_VERSION_6);
    const old = readFileSync(path);
    const name = pastFileName(spring, old);
    renameSync(path, join(host.folder, 'evenings', name));
    tamper(host.file, `UPDATE moved_sessions SET file = '${name}' WHERE id = '${spring}'`);

    expect(String(await exported(host, 'export-totals'))).toMatch('Zebedee Spring');
    expect(String(await exported(host, 'export', { what: 'report' }))).toMatch('Zebedee Spring');
    expect(readFileSync(pathOf(host, spring)).equals(old)).toBe(true);
    expect((await host.send('reopen-session', { evening: spring })).ok).toBe(true);
  });

  test.each([
    ['missing', rmSync],
    ['damaged', (file) => scribbleOn(file, 40)],
  ])('whose file is %s is fetched from a backup, or else from the stick', async (_how, spoil) => {
    const host = await moved();
    const stick = await withStick(host);
    const name = host.files('evenings').find((each) => each.startsWith(spring));
    const [own, ...copies] = [host.folder, join(host.folder, 'backups'), stick].map((folder) =>
      join(folder, 'evenings', name),
    );
    for (const copy of copies) {
      spoil(own);
      await exported(host, 'export-totals');
      expectWhole(host, [spring]);
      spoil(copy);
    }
    spoil(own);
    expect((await host.send('reopen-session', { evening: spring })).refusal.message).toMatch(
      'The file of Spring Ball is missing or damaged',
    );
    expect((await host.send('back-up-now')).ok).toBe(true);
  });
});

describe('backups', { tags: ['slow'] }, () => {
  test('copy each past evening once to each folder, after the backup itself', async () => {
    const host = await moved();
    const written = [];
    beforeEachRename((to) => written.push(/evenings|request/.exec(to)[0]));
    const stick = await withStick(host);
    await host.send('back-up-now');
    const once = ['request', 'evenings', 'evenings'];
    expect(written).toEqual([...once, ...once, 'request', 'request']);
    for (const copies of [host.files('backups/evenings'), readdirSync(join(stick, 'evenings'))])
      expect(copies.sort()).toEqual(host.files('evenings'));
  });

  test('keep a reopened evening’s file for as long as one of them lists it', async () => {
    const host = await moved();
    const stick = await withStick(host);
    const copies = () =>
      [join(host.folder, 'backups'), stick].map((it) => readdirSync(join(it, 'evenings')).length);
    await host.send('reopen-session', { evening: spring });
    for (let made = 0; made < 4; made++) await host.send('back-up-now');
    expect(copies()).toEqual([2, 2]);
    await host.send('back-up-now');
    expect(copies()).toEqual([1, 1]);
  });

  test('stand, with a warning, if the past evenings cannot be copied', async () => {
    const host = await moved();
    host.fileJobs.copyPastFiles = () =>
      Promise.reject(Object.assign(new Error(), { code: 'ENOSPC' }));
    expect((await host.send('back-up-now')).ok).toBe(true);
    expect(host.view.backups.warning).toMatch('not every past one, because the disk is full');
    host.fileJobs.copyPastFiles = fileJobs.copyPastFiles;
    await host.minutesPass(5);
    expect([host.view.backups.warning, host.files('backups/evenings').length]).toEqual([null, 2]);
  });

  test('name a moved evening if they hold no other', async () => {
    const host = await moved();
    await host.send('delete-evening', { evening: gala });
    await host.send('back-up-now');
    expect((await host.backups())[0].holds).toEqual({ title: 'Summer Ball', round: 52 });
  });
});

describe('a restore', { tags: ['slow'] }, () => {
  test('from the list brings back evenings that were reopened since', async () => {
    const host = await moved();
    await host.send('back-up-now');
    const [{ name }] = await host.backups();
    await host.send('reopen-session', { evening: summer });
    expect((await host.send('restore', { backup: name })).value).toBe('The backup is restored.');
    expectWhole(host);
  });

  test('keeps the past evenings of a backup that is pruned while it is restored', async () => {
    const host = await moved();
    await withStick(host);
    const [{ name }] = await host.backups();
    await host.send('reopen-session', { evening: spring });
    for (let made = 0; made < 4; made++) await host.send('back-up-now');
    host.fileJobs.copy = async (source, target) => {
      await fileJobs.copy(source, target);
      if (source.endsWith(name)) await host.send('back-up-now');
    };
    expect((await host.send('restore', { backup: name })).value).toBe('The backup is restored.');
    expect(host.files('backups')).not.toContain(name);
    expectWhole(host);
  });

  test('from a stick brings every evening to a spare laptop', async () => {
    const stick = await withStick(await moved());
    const spare = await scratchHost().launch();
    spare.chosen = join(
      stick,
      readdirSync(stick).find((name) => name.endsWith('.sqlite')),
    );
    expect((await spare.send('restore')).value).toBe('The backup is restored.');
    expectWhole(spare);
  });

  test('from a lone file has the latest evening, and says how many it lacks', async () => {
    const [host, spare] = [await moved(), await scratchHost().launch()];
    await host.send('back-up-now');
    copyFileSync(await latestBackup(host), (spare.chosen = join(scratchFolder(), 'lone.sqlite')));
    expect((await spare.send('restore')).value).toMatch('without 2 past evenings');
    expectWhole(spare, [gala]);
    expect((await spare.send('back-up-now')).value).toMatch('passed its check');
  });

  test('of an all-in-one backup of the older format is whole', async () => {
    const spare = await scratchHost().launch();
    writeFileSync((spare.chosen = join(scratchFolder(), 'old.sqlite')), bytes);
    tamper(spare.chosen, BACK_TO_VERSION_6);
    expect(eveningsIn(spare.chosen).map(({ title }) => title)).toEqual(TITLES);
    expect((await spare.send('restore')).value).toBe('The backup is restored.');
    expect([titles(spare), spare.files('evenings').length]).toEqual([TITLES, 2]);
    expect(spare.totals(spring)).toEqual((await resident()).totals(spring));
  });

  test('is offered, and no past evening is thrown away, when the database is damaged', async () => {
    const host = await moved();
    await host.send('back-up-now');
    scribbleOn(host.stop().file, 0);
    expect((await host.launch()).view.trouble.offer.holds.title).toBe('Gala');
    await host.send('start-afresh');
    await host.send('back-up-now');
    expect(host.files('evenings')).toHaveLength(2);
  });
});

describe('deleting a long evening that has not been moved', { tags: ['slow'] }, () => {
  const expectNoTrace = (host) => {
    for (const file of [host.file, `${host.file}-wal`])
      expect(
        readFileSync(file, 'latin1').match(new RegExp(`.{0,40}(Spring|${spring}).{0,80}`, 'gs')),
      ).toBeNull();
  };

  test('lets commands through meanwhile, and leaves no trace', async () => {
    const host = await resident();
    await host.send('reopen-session', { evening: gala });
    let [commands, reply] = [0, undefined];
    void host.send('delete-evening', { evening: spring }).then((it) => (reply = it));
    for (; !reply; commands++) {
      await new Promise(setImmediate);
      expect((await host.send('top-up', { guest: host.ada.id, amount: 1 })).ok).toBe(true);
    }
    expect([reply.ok, commands > 10]).toEqual([true, true]);
    await host.app.close();
    expectNoTrace(await host.launch());
    expectWhole(host, [summer]);
  });

  test('is finished by the next launch if it is cut short', async () => {
    const host = unmoved();
    const database = openDatabase(host.file);
    eraseEvening(database, spring);
    expect([eraseMore(database), eraseMore(database)]).toEqual([true, true]);
    database.close();
    expect(titles(await host.launch())).toEqual(['Gala', 'Summer Ball']);
    expectNoTrace(host);
    expectWhole(host, [summer, gala]);
  });
});

const RELEASED = 'test/fixtures/releases/database-6';

test.each(readdirSync(RELEASED, { recursive: true }).filter((name) => name.endsWith('.sqlite')))(
  'the release’s %s passes its check, and loses no row in a move',
  async (name) => {
    const [host, original] = [scratchHost(), join(scratchFolder(), 'original.sqlite')];
    for (const copy of [host.file, original]) copyFileSync(join(RELEASED, name), copy);
    expect(await fileJobs.inspect(host.file)).toBe('older');
    await fileJobs.moveOut(host.file);
    for (const { id } of eveningsIn(original))
      expect(rowsOf(host, id)).toEqual(readUpgraded(original, (it) => rowsIn(it, id)));
  },
);
