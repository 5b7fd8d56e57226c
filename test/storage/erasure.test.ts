import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fileJobs } from '../../electron/app/file-jobs.ts';
import { openFromFile } from '../../electron/sync/opened-file.ts';
import { withoutNames } from '../../electron/sync/without-names.ts';
import { anySeed, forAll } from '../support/arbitraries.ts';
import { playCarelessly } from '../support/careless-dealer.ts';
import { auditOf, Casino } from '../support/casino.ts';
import { seededDice } from '../support/dice.ts';
import { copyFolder, scratchFolder } from '../support/folder.ts';
import { laptopWith, savedBy } from '../support/laptops.ts';
import { pastEvenings } from '../support/past-evenings.ts';
import { sampled } from '../support/samples.ts';
import { scratchHost } from '../support/scratch-host.ts';
import { tracesOf } from '../support/traces.ts';

const NAMES = ['Quillon', 'Xanthe', 'Okonedo', 'Zbigniew', 'Sharkey', 'Wrenna', '王芳'];
const RELEASE = 'test/fixtures/releases/database-6';

/** A name in every place that one can be. */
function wedding(casino) {
  const guests = [
    { name: 'Quillon Okonedo', team: 'The Okonedos' },
    { name: 'Zbigniew', team: 'Sales' },
    { name: 'Wrenna', team: 'Sales' },
  ];
  casino.open({ title: 'Wedding', guests: ['Xanthe', '王芳'], cards: 'TS TD 9H TC 8D 9C' });
  casino
    .send('import-guests', { guests })
    .edit('Xanthe', { name: 'Xanthe Okonedo', projectorName: 'Sharkey' });
  casino.bet(100, 50).play('deal stand stand');
  casino.serve('Quillon Okonedo', 'top-up', { amount: 200 });
  casino.serve('Zbigniew', 'adjust', { way: 'give', amount: 5, reason: 'Quillon owed it' });
  casino.send('remove-guests', { guests: [casino.guest('Wrenna').id] });
  casino.send('add-prize', { name: 'Dinner with Zbigniew' });
  return casino
    .send('open-podium', { of: 'teams' })
    .send('reveal-place', { of: 'teams', place: 1 });
}

/** With backups in mid-evening, on a stick too, a copy set aside, and files that the host has kept. */
async function afterTheWedding() {
  const host = scratchHost();
  const [stick, kept] = [scratchFolder(), scratchFolder()];
  let file;
  await host.prepare((casino) => ((file = savedBy(wedding(casino))), casino)).launch();
  const { id: evening } = host.evening;
  host.chosen = stick;
  await host.send('choose-second-folder');
  const backup = join(kept, 'backup.sqlite');
  copyFileSync(join(host.folder, 'backups', host.files('backups')[0]), backup);
  mkdirSync(join(host.folder, 'replaced-2026-12-01-a'));
  for (const ending of ['', '-wal'])
    copyFileSync(
      host.file + ending,
      join(host.folder, 'replaced-2026-12-01-a', `seven-boxes.sqlite${ending}`),
    );
  await host.send('close-session');
  await host.send('back-up-now');
  return { host, stick, evening, file, backup };
}

const figures = (totals) =>
  totals.map((total) => ({
    ...total,
    name: 0,
    team: 0,
    projectorName: 0,
    prizes: 0,
    final: [total.final?.place, total.final?.chips],
  }));

describe.each(['erase-names', 'delete-evening'])('%s', (task) => {
  test('leaves no name in the data folder or on the stick, and says what it could not reach', async () => {
    const { host, stick, evening } = await afterTheWedding();
    expect(new Set(tracesOf(NAMES, host.folder).map((it) => it.split(': ')[1])).size).toBe(
      NAMES.length,
    );
    const { value } = await host.send(task, { evening });
    expect([...tracesOf(NAMES, host.folder), ...tracesOf(NAMES, stick)]).toEqual([]);
    expect(value.split('\n')).toEqual([
      expect.stringMatching(/here and in \d other copies\.$/),
      expect.stringContaining('exported'),
      expect.stringContaining('only as a file'),
    ]);
  });

  test('reaches a stick that was out when it is next there, and one that is no longer the second folder', async () => {
    const { host, stick, evening } = await afterTheWedding();
    await host.send('forget-second-folder');
    const away = join(scratchFolder(), 'away');
    renameSync(stick, away);
    expect((await host.send(task, { evening })).value).toMatch(`The backups in ${stick}`);
    await host.app.close();
    renameSync(away, stick);
    expect(tracesOf(NAMES, stick)).not.toEqual([]);
    await (await host.launch()).minutesPass(0);
    expect(tracesOf(NAMES, stick)).toEqual([]);
  });

  test('deletes a damaged copy that has the evening, and keeps one that has not', async () => {
    const { host, evening, backup } = await afterTheWedding();
    for (const [name, bytes] of [
      ['a', readFileSync(backup).fill(7, 0, 5000)],
      ['b', 'Another evening'],
    ]) {
      mkdirSync(join(host.folder, `damaged-${name}`));
      writeFileSync(join(host.folder, `damaged-${name}`, 'seven-boxes.sqlite'), bytes);
    }
    expect((await host.send(task, { evening })).value).toMatch('1 damaged copy was deleted');
    expect([host.files('damaged-a'), host.files('damaged-b')]).toEqual([
      [],
      ['seven-boxes.sqlite'],
    ]);
  });

  test('that fails in the copies says so, and is finished later', async () => {
    const { host, stick, evening } = await afterTheWedding();
    host.fileJobs.eraseFromFolders = () => Promise.reject(new Error('The disk is full'));
    expect((await host.send(task, { evening })).value).toMatch(
      'backups, which could not be changed',
    );
    host.fileJobs.eraseFromFolders = fileJobs.eraseFromFolders;
    await (await host.stop().launch()).minutesPass(0);
    expect([...tracesOf(NAMES, host.folder), ...tracesOf(NAMES, stick)]).toEqual([]);
  });

  test(
    'reaches an evening in a file of its own, and leaves the others whole',
    { tags: ['slow'] },
    async () => {
      const { bytes, spring, summer } = pastEvenings();
      const [host, stick] = [scratchHost(), scratchFolder()];
      writeFileSync(host.file, bytes);
      (await host.launch()).chosen = stick;
      await host.send('choose-second-folder');
      const [before, other] = [host.totals(spring), host.totals(summer)];
      await host.send(task, { evening: spring });
      expect([host.folder, stick].flatMap((it) => tracesOf(['Zebedee Spring'], it))).toEqual([]);
      const [{ name }] = await host.backups();
      expect((await host.send('restore', { backup: name })).value).toBe('The backup is restored.');
      expect(host.totals(summer)).toEqual(other);
      if (task === 'erase-names') expect(figures(host.totals(spring))).toEqual(figures(before));
    },
  );

  test.each(['mid-round', 'final'])(
    'reaches the sentences of the released evening %s',
    async (name) => {
      const host = scratchHost();
      copyFolder(join(RELEASE, name), host.folder, (it) => !/\.json$/.test(it));
      await host.launch();
      const names = new Set(host.totals(host.evening.id).map((guest) => guest.name));
      for (const step of ['void-round', 'drop-final']) await host.send(step);
      expect(await host.send('close-session')).toMatchObject({ ok: true });
      for (const { id } of host.app.dealerView().lobby.past) {
        const before = host.totals(id);
        for (const guest of before) names.add(guest.name);
        expect(await host.send(task, { evening: id })).toMatchObject({ ok: true });
        if (task === 'erase-names') expect(figures(host.totals(id))).toEqual(figures(before));
      }
      // A shorter name would be found by chance in a logo or a row's header.
      const words = [...names]
        .flatMap((each) => each.split(' '))
        .filter((word) => Buffer.byteLength(word) > 3);
      expect(tracesOf(words, join(RELEASE, name)).length).toBeGreaterThan(words.length);
      expect(tracesOf(words, host.folder)).toEqual([]);
      for (const backup of readdirSync(join(host.folder, 'backups')).filter((it) =>
        it.endsWith('.sqlite'),
      ))
        expect(await host.send('restore', { backup })).toMatchObject({ ok: true });
    },
  );
});

describe('once the names are erased', () => {
  async function erased() {
    const scene = await afterTheWedding();
    const before = scene.host.totals(scene.evening);
    await scene.host.send('erase-names', { evening: scene.evening });
    return { ...scene, before };
  }

  test('guests are numbers, with the same totals, and the evening plays on', async () => {
    const { host, evening, before } = await erased();
    expect(figures(host.totals(evening))).toEqual(figures(before));
    expect(host.totals(evening).map(({ name, team }) => [name, team])).toEqual([
      ['Guest 3', 'Team of guest 3'],
      ['Guest 1', null],
      ['Guest 2', null],
      ['Guest 4', 'Team of guest 4'],
    ]);
    expect(host.view.nameless).toEqual([evening]);
    await host.send('reopen-session', { evening });
    expect(await host.send('deal')).toMatchObject({ ok: true });
    expect((await host.ask('check-books')).differences).toEqual([]);
  });

  test('a backup from elsewhere is restored without them, and says so', async () => {
    const { host, backup } = await erased();
    host.chosen = backup;
    expect((await host.send('restore')).value).toMatch('stay erased');
    expect([host.ada.name, tracesOf(NAMES, host.folder)]).toEqual(['Guest 1', []]);
  });

  test('another laptop’s file is merged or opened without them, and counts nothing twice', async () => {
    const { host, evening, file, before } = await erased();
    const second = laptopWith(file, { seed: 9, table: 2 });
    second
      .edit('Zbigniew', { name: 'Zbigniew Sharkey' })
      .send('add-guest', { name: 'Wrenna Quillon' });
    await host.send('reopen-session', { evening });
    expect((await host.send('merge-table', { bytes: savedBy(second) })).value).toMatch(
      'stay erased',
    );
    expect(figures(host.totals(evening))).toMatchObject([...figures(before), { number: 2001 }]);
    await host.send('close-session');
    expect((await host.ask('evening-file', { bytes: file })).erased).toBe('names');
    expect(await host.send('open-evening', { bytes: file })).toMatchObject({ ok: true });
    await host.app.close();
    expect(tracesOf(NAMES, host.folder)).toEqual([]);
  });
});

test('a deleted evening comes back only with a word of it, and is then not deleted again', async () => {
  const { host, evening, file, backup } = await afterTheWedding();
  await host.send('delete-evening', { evening });
  expect((await host.ask('evening-file', { bytes: file })).erased).toBe('evening');
  host.chosen = backup;
  expect((await host.send('restore')).value).toMatch(
    'Wedding, which you had deleted, is back with its guests’ names',
  );
  expect((await host.ask('evening-file', { bytes: file })).erased).toBeNull();
});

sampled(
  'any evening loses its names and nothing else, whatever its guests are called',
  { small: 1, full: 25 },
  (cases) => {
    forAll(cases, anySeed, (seed) => {
      const casino = new Casino({ seed }).open({
        guests: ['hit', 'here', 'purse', '(.*', '25'],
        behind: true,
        turnHands: 2,
      });
      playCarelessly(casino, 250, seededDice(seed));
      const file = withoutNames(casino.store.file(casino.evening.id));
      expect(JSON.stringify(file)).not.toMatch(/\b(Ada|Ben|Cy|Di|Eve|Flo|Gus|Dispute)\b|Zoë/);
      const other = new Casino({ seed: seed + 1 });
      openFromFile(other.writer, { file });
      expect(figures(other.standings)).toEqual(figures(casino.standings));
      expect(auditOf(other).differences).toEqual([]);
    });
  },
);
