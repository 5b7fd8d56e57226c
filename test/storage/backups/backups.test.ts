import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { fileJobs } from '../../../electron/app/file-jobs.ts';
import { surplusOf } from '../../../electron/storage/backups/retention.ts';
import { scratchFolder } from '../../support/folder.ts';
import { midHand } from '../../support/mid-hand.ts';
import { scribbleOn } from '../../support/mishaps.ts';

const reasons = async (host) => (await host.backups()).map(({ reason }) => reason);

describe('a backup is made', () => {
  test('at the interval during play, but only if something has been pressed', async () => {
    const host = await midHand();
    await host.send('stand');
    await host.minutesPass(4);
    expect(await reasons(host)).toEqual([]);
    await host.minutesPass(1);
    await host.minutesPass(60);
    expect(await host.backups()).toMatchObject([
      { reason: 'play', holds: { title: 'Gala', round: 1 } },
    ]);

    await host.send('set-backup-minutes', { minutes: 1 });
    await host.stop().launch();
    await host.send('clear-cards');
    await host.minutesPass(1);
    expect(await reasons(host)).toEqual(['play', 'play']);
  });

  test('when the evening is closed, and when the app is', async () => {
    const host = await midHand();
    await host.send('stand');
    await host.app.close();
    await host.launch();
    await host.app.close();
    expect(await reasons(host)).toEqual(['closing']);

    await host.launch();
    await host.send('close-session');
    await host.app.backups.idle();
    expect(await reasons(host)).toEqual(['closing', 'closing']);
  });

  test('as one file that needs no other, holding the latest command', async () => {
    const host = await midHand();
    await host.send('stand');
    await host.send('back-up-now');
    const [name] = host.files('backups');
    const report = await fileJobs.checkBooks(join(host.folder, 'backups', name), host.evening.id);
    expect(report).toMatchObject({ entries: 4, differences: [] });
    expect(host.files('backups')).toEqual([
      'seven-boxes-00001-2026-12-12T20-00-00Z-request.sqlite',
    ]);
  });
});

describe('a backup that fails', () => {
  test('its check is not kept, and the host is told what to do', async () => {
    const host = await midHand();
    scribbleOn(host.file, 12);
    expect((await host.send('back-up-now')).refusal.message).toMatch(
      /damaged\. Export the totals now/,
    );
    expect(host.files('backups')).toEqual([]);
  });

  test(
    'because the database is locked leaves no empty file in its place',
    { tags: ['slow'] },
    async () => {
      const host = await midHand();
      const other = new Database(host.stop().file).exec(
        'PRAGMA journal_mode = DELETE; BEGIN EXCLUSIVE',
      );
      await expect(host.app.backups.make('request')).rejects.toThrow('another program has locked');
      other.close();
      expect(host.files('backups')).toEqual([]);
    },
  );

  test('because there is nothing to copy is not kept', async () => {
    const host = await midHand();
    writeFileSync(host.stop().file, '');
    await expect(host.app.backups.make('request')).rejects.toThrow('The backup failed');
    expect(host.files('backups')).toEqual([]);
  });

  test('is a warning that stops no play, and is tried again', async () => {
    const host = await midHand();
    writeFileSync(join(host.folder, 'backups'), 'in the way');
    await host.minutesPass(5);
    expect(host.view.backups.warning).toMatch('The backup failed');
    expect((await host.send('stand')).ok).toBe(true);

    rmSync(join(host.folder, 'backups'));
    await host.minutesPass(5);
    expect([host.view.backups.warning, await reasons(host)]).toEqual([null, ['play']]);
  });
});

describe('pruning', () => {
  test('keeps the latest twelve even if the clock goes back, and touches nothing else', async () => {
    const host = await midHand();
    mkdirSync(join(host.folder, 'backups'));
    const draft = 'seven-boxes-00099-2026-12-12T20-00-00Z-play.sqlite.part';
    for (const name of ['mine.sqlite', draft])
      writeFileSync(join(host.folder, 'backups', name), '');
    for (let made = 0; made < 15; made++, host.clock -= 1000) await host.app.backups.make('play');
    const [mine, ...kept] = host.files('backups');
    expect([mine, kept.map((name) => Number(name.split('-')[2]))]).toEqual([
      'mine.sqlite',
      [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
    ]);
  });

  test('spares the evening’s restore points, however many restores and requests follow', async () => {
    const host = await midHand();
    for (let made = 0; made < 12; made++) await host.app.backups.make('play');
    for (const { name } of await host.backups()) {
      expect((await host.send('restore', { backup: name })).ok).toBe(true);
      await host.send('back-up-now');
    }
    const kept = Map.groupBy(await reasons(host), (reason) => reason);
    expect(['play', 'restore', 'request'].map((reason) => kept.get(reason).length)).toEqual([
      12, 12, 5,
    ]);
  });

  test('also keeps the last of each of fourteen days, and the safety copies', () => {
    const backups = Array.from({ length: 20 * 20 }, (_, age) => ({
      at: new Date(2026, 11, 25 - Math.floor(age / 20), 22, 30 - (age % 20)).getTime(),
      reason: age === 333 ? 'restore' : 'play',
    }));
    const gone = surplusOf(backups);
    expect([...backups.keys()].filter((age) => !gone.includes(backups[age]))).toEqual([
      ...Array(12).keys(),
      ...Array.from({ length: 13 }, (_, day) => 20 * (day + 1)),
      333,
    ]);
  });
});

describe('the second folder', () => {
  async function withStick() {
    const host = await midHand();
    host.chosen = join(scratchFolder(), 'stick');
    mkdirSync(host.chosen);
    await host.send('choose-second-folder');
    return [host, host.chosen, host.view.backups.secondFolder];
  }

  test('may be pulled out: play goes on with a warning, and it catches up when it is back', async () => {
    const [host, stick, folder] = await withStick();
    expect(readdirSync(folder)).toEqual(host.files('backups'));

    renameSync(stick, `${stick} in a pocket`);
    await host.minutesPass(0);
    expect(host.view.backups.warning).toMatch('USB stick out?');
    expect((await host.send('stand')).ok).toBe(true);
    await host.minutesPass(5);
    expect([existsSync(stick), host.files('backups').length]).toEqual([false, 2]);

    renameSync(`${stick} in a pocket`, stick);
    await host.minutesPass(0);
    expect([host.view.backups.warning, readdirSync(folder).sort()]).toEqual([
      null,
      host.files('backups'),
    ]);
  });

  test('brings the evening back when this laptop’s own backup is damaged too', async () => {
    const [host] = await withStick();
    host.stop();
    for (const file of [host.file, join(host.folder, 'backups', host.files('backups')[0])])
      scribbleOn(file, 3);
    const { offer } = (await host.launch()).view.trouble;
    expect(offer.second).toBe(true);
    await host.send('restore', { backup: offer.name });
    expect(host.ada).toMatchObject({ name: 'Ada', chips: 900 });
  });

  test('has the closing backup before the app ends', async () => {
    const [host, , folder] = await withStick();
    await host.send('stand');
    await host.send('close-session');
    await host.app.close();
    expect(readdirSync(folder).sort()).toEqual(host.files('backups'));
    expect(readdirSync(folder)).toContainEqual(expect.stringMatching(/-closing\.sqlite$/));
  });

  test('keeps new backups, and in order, after this laptop’s own have been deleted', async () => {
    const [host, stick, folder] = await withStick();
    for (let made = 0; made < 6; made++) await host.send('back-up-now');
    rmSync(join(host.stop().folder, 'backups'), { recursive: true });
    renameSync(stick, `${stick} in a pocket`);
    await host.launch();
    renameSync(`${stick} in a pocket`, stick);

    host.clock += 1000;
    await host.send('back-up-now');
    expect(readdirSync(folder)).toContain(host.files('backups')[0]);
    await host.minutesPass(5);
    expect((await host.backups())[0].at).toBe(host.clock);
  });

  test('that hangs holds up neither the table nor this laptop’s backups', async () => {
    const [host, stick] = await withStick();
    host.fileJobs.copy = (source, target) =>
      target.startsWith(stick) ? new Promise(() => {}) : fileJobs.copy(source, target);
    for (const [made, command] of ['stand', 'clear-cards'].entries()) {
      expect((await host.send(command)).ok).toBe(true);
      void host.minutesPass(5);
      await host.app.backups.idle();
      expect(host.files('backups')).toHaveLength(made + 2);
    }
  });
});
