import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import readWorkbook from 'read-excel-file/node';
import { sandboxFlags } from '../../build/setup/desktop.mjs';
import manifest from '../../package.json' with { type: 'json' };
import { runUnattended, scrapsIn } from '../support/checked-laptop.ts';
import { PackagedApp } from '../support/packaged-app.ts';

test.skip(process.platform !== 'linux', 'Only Linux has an archive.');

let app;
test.beforeEach(() => (app = new PackagedApp()));
test.afterEach(async () => {
  await app.clearAway();
  expect(app.faults).toEqual([]);
});

test('it plays a round with hints, and exports', async () => {
  await app
    .prepare((casino) => casino.open({ guests: ['Ada'], cards: 'TS 9H TD 9C' }).bet(100))
    .launch();
  await app.tab('Settings');
  await expect(app.dealer.getByRole('note')).toContainText('guests gain about 1.7 chips');
  await app.tab('Projector');
  await app.pick('Odds');
  await app.pick('The dealer');
  await app.dealer.getByRole('navigation').getByRole('button', { name: 'Table' }).click();

  await app.button('Deal').click();
  await expect(app.boxButton(1, 'Stand')).toContainText('Best play');
  await app.boxButton(1, 'Stand').click();
  await expect(app.projectorBox(1)).toContainText('1,100');

  await app.tab('Export');
  expect(readFileSync(await app.save('Save CSV', 'totals.csv'), 'utf8')).toMatch(/Ada,.*,1100,/);
  await app.tab('Export');
  const [totals] = await readWorkbook(await app.save('Save XLSX', 'evening.xlsx'));
  expect(totals.data[1]).toEqual(expect.arrayContaining(['Ada', 1100]));
  await app.tab('Export');
  expect(readFileSync(await app.save('Save PDF', 'report.pdf'), 'latin1')).toMatch(/^%PDF/);
});

test('it passes its own check of the laptop', async () => {
  test.setTimeout(360_000);
  const file = join(app.folder, 'report.txt');
  const args = [`--user-data-dir=${app.folder}`, ...sandboxFlags];
  const { ended } = runUnattended({ executablePath: app.unpack(), args }, '--check', file);
  expect(await ended).toMatchObject({ status: 0 });
  expect(readFileSync(file, 'utf8')).toMatch(/, packaged[^]*\[Good\] Displays[^]*\[Good\] Exports/);
  expect(scrapsIn(app.folder)).toEqual([]);
});

test('it holds this system’s SQLite alone, and the notices of what it ships', () => {
  const inResources = (path) => join(app.folder, 'resources', path);
  app.unpack();
  expect(
    readdirSync(inResources('app.asar.unpacked/node_modules/better-sqlite3/prebuilds')),
  ).toEqual([`linux-${process.arch}.node`]);
  const notices = readFileSync(inResources('THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of [...Object.keys(manifest.dependencies), 'zod', 'pinia', '@fontsource/cinzel'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
  expect(existsSync(join(app.folder, 'LICENSES.chromium.html'))).toBe(true);
});

test('its fuses let it run nothing but its own code', async () => {
  const [off, on] = [...Buffer.from('01')];
  expect(await getCurrentFuseWire(app.unpack())).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
  });
});
