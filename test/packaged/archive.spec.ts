// The tar.gz in dist/, unpacked away from the checkout. Its fuses shut out Playwright's usual way in,
// so the pages are driven over the debugging port, and the system's dialogs by the keyboard.
import { chromium, expect, test } from '@playwright/test';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { sandboxFlags } from '../../build/setup/desktop.mjs';
import manifest from '../../package.json' with { type: 'json' };
import { App } from '../support/app.ts';

const ARCHIVE = `dist/seven-boxes-${manifest.version}-linux-${process.arch}.tar.gz`;

class PackagedApp extends App {
  unpack() {
    execFileSync('tar', ['-xzf', ARCHIVE, '-C', this.folder, '--strip-components=1']);
    return join(this.folder, 'seven-boxes');
  }

  /** `ELECTRON_RUN_AS_NODE` stays set: only the fuse stops this from starting as plain Node. */
  async launch() {
    const flags = [`--user-data-dir=${this.folder}`, '--remote-debugging-port=0', ...sandboxFlags];
    this.process = spawn(this.unpack(), flags, { cwd: this.folder });
    let said = '';
    this.process.stderr.on('data', (text) => (said += text));
    await expect.poll(() => said, { timeout: 60_000 }).toMatch(/ws:\S+\n/);
    const [context] = (await chromium.connectOverCDP(said.match(/ws:\S+/)[0])).contexts();
    this.electron = { windows: () => context.pages() };
    this.dealer = await this.page('dealer');
    this.projector = await this.page('projector');
  }

  async kill() {
    this.process.kill('SIGKILL');
    await once(this.process, 'exit');
  }

  async save(button, name) {
    const path = join(this.folder, name);
    const xdotool = (...args) => String(spawnSync('xdotool', args).stdout);
    const asking = () => xdotool('getactivewindow', 'getwindowname').startsWith('Save');
    await this.button(button).click();
    await expect.poll(asking).toBe(true);
    xdotool('key', 'ctrl+a', 'type', path);
    // GTK ignores Save until it has looked the folder up.
    await expect(() => {
      if (asking()) xdotool('key', 'alt+s');
      expect(asking()).toBe(false);
    }).toPass({ timeout: 15_000 });
    await expect(this.dealer.getByText(`saved as ${name}`)).toBeVisible();
    return path;
  }
}

test.skip(process.platform !== 'linux', 'Only Linux has an archive.');

let app;
test.beforeEach(() => (app = new PackagedApp()));
test.afterEach(() => app.clearAway());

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
  await expect(app.wallBox(1)).toContainText('1,100');

  await app.tab('Export');
  expect(readFileSync(await app.save('Save CSV', 'totals.csv'), 'utf8')).toMatch(/Ada,.*,1100,/);
  await app.tab('Export');
  const [totals] = await readWorkbook(await app.save('Save XLSX', 'evening.xlsx'));
  expect(totals.data[1]).toEqual(expect.arrayContaining(['Ada', 1100]));
  await app.tab('Export');
  expect(readFileSync(await app.save('Save PDF', 'report.pdf'), 'latin1')).toMatch(/^%PDF/);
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
