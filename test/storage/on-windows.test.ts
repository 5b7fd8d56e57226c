// Windows' own ways with files, with nothing faked: one that is open cannot be renamed or removed.
import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/folder.ts';
import { midHand } from '../support/mid-hand.ts';
import { pastEvenings } from '../support/past-evenings.ts';
import { scratchHost } from '../support/scratch-host.ts';
import { tracesOf } from '../support/traces.ts';

/** Node opens a file in a way that lets it be removed. SQLite does not, and nor do most programs. */
function holdOpen(path) {
  const other = new Database(path, { readonly: true });
  onTestFinished(() => void other.close());
  return other;
}

async function backUp(host) {
  expect(await host.send('back-up-now')).toMatchObject({ ok: true });
  return (await host.app.backups.files())[0];
}

describe.runIf(process.platform === 'win32')('on Windows', () => {
  test('an export leaves a file that another program has open, and says so', async () => {
    const [host, folder] = [await midHand(), scratchFolder()];
    writeFileSync((host.chosen = join(folder, 'totals.csv')), 'Last year');
    const save = () => host.send('export-totals', { evening: host.evening.id });
    const other = holdOpen(host.chosen);
    expect((await save()).refusal.message).toMatch('open in another program');
    expect(readdirSync(folder)).toEqual(['totals.csv']);
    expect(readFileSync(host.chosen, 'utf8')).toBe('Last year');
    other.close();
    expect(await save()).toMatchObject({ ok: true });
    expect(readFileSync(host.chosen, 'utf8')).toMatch('Ada');
  });

  test.each(['CON', 'nul.', 'A/B: "C" <D> | E? *', 'Zoë’s 王 ball. '])(
    'an evening called %s is saved under the name that is offered',
    async (title) => {
      const [host, folder] = [await midHand((casino) => casino.open({ title })), scratchFolder()];
      const save = () => host.send('export-totals', { evening: host.evening.id });
      await save();
      host.chosen = join(folder, host.suggested);
      expect(await save()).toMatchObject({ ok: true });
      expect(readdirSync(folder)).toEqual([host.suggested]);
    },
  );

  test('a backup that is open is pruned once it is let go', async () => {
    const host = await midHand();
    const { name, path } = await backUp(host);
    const other = holdOpen(path);
    for (let made = 0; made < 5; made++) await backUp(host);
    expect(host.files('backups')).toContain(name);
    other.close();
    await backUp(host);
    expect(host.files('backups')).not.toContain(name);
  });

  test('a restore loses nothing while another program has the database open', async () => {
    const host = await midHand();
    const { name: backup } = await backUp(host);
    await host.send('stand');
    const { chips } = host.ada;
    const other = holdOpen(host.file);
    other.pragma('user_version');
    expect((await host.send('restore', { backup })).refusal.message).toMatch('another program');
    expect([host.evening.felt.phase, host.ada.chips]).toEqual(['results', chips]);
    other.close();
    expect(await host.send('restore', { backup })).toMatchObject({ ok: true });
    expect(host.evening.felt.phase).toBe('playing');
  });

  test('a backup that is marked read-only is restored, and the evening plays on', async () => {
    const [host, spare] = [await midHand(), await scratchHost().launch()];
    copyFileSync((await backUp(host)).path, (spare.chosen = join(scratchFolder(), 'Kept.SQLITE')));
    chmodSync(spare.chosen, 0o444);
    expect(await spare.send('restore')).toMatchObject({ ok: true });
    expect(await spare.send('stand')).toMatchObject({ ok: true });
  });

  test.each(['erase-names', 'delete-evening'])(
    '%s names a past evening’s file that is open, and removes it later',
    async (task) => {
      const { bytes, spring } = pastEvenings();
      const host = scratchHost();
      writeFileSync(host.file, bytes);
      await backUp(await host.launch());
      const name = host.files('evenings').find((each) => each.startsWith(spring));
      const other = holdOpen(join(host.folder, 'evenings', name));
      expect((await host.send(task, { evening: spring })).value).toMatch(
        `${name}, which could not be changed`,
      );
      other.close();
      // The first tick is taken up by a backup.
      for (const minutes of [10, 0]) await host.minutesPass(minutes);
      expect(tracesOf(['Zebedee Spring'], host.folder)).toEqual([]);
    },
  );
});
