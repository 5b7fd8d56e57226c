// The built app, in real Electron, on a data folder of its own.
import { _electron, test as base, expect } from '@playwright/test';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asDesktopApp, sandboxFlags } from '../../build/setup/desktop.mjs';
import { DATABASE_FILE } from '../../electron/storage/database.ts';
import { Casino } from './casino.ts';

class App {
  folder = mkdtempSync(join(tmpdir(), 'seven-boxes-test-'));
  /** Anything that a page threw or logged as an error. */
  faults = [];

  /** Sets the scene before launch, through the app's own modules. */
  prepare(scene) {
    const casino = new Casino({ file: join(this.folder, DATABASE_FILE) });
    scene(casino);
    casino.database.close();
    return this;
  }

  get commandLine() {
    // The tests run on Electron's Node, so this very executable is the runtime.
    const args = ['.', `--user-data-dir=${this.folder}`, ...sandboxFlags];
    const env = JSON.parse(JSON.stringify({ ...process.env, ...asDesktopApp }));
    return { executablePath: process.execPath, args, env };
  }

  async launch() {
    this.electron = await _electron.launch(this.commandLine);
    this.process = this.electron.process();
    this.electron.context().on('weberror', (error) => this.faults.push(error.error().message));
    this.electron.context().on('console', (line) => {
      if (line.type() === 'error') this.faults.push(line.text());
    });
    this.dealer = await this.page('dealer');
    this.projector = await this.page('projector');
    return this;
  }

  async page(name) {
    const find = () => this.electron.windows().find((page) => page.url().includes(`/${name}/`));
    await expect.poll(() => Boolean(find())).toBe(true);
    await find().locator('main').waitFor();
    return find();
  }

  get running() {
    return Boolean(this.process) && this.process.exitCode === null && !this.process.signalCode;
  }

  /** As a flat battery would. */
  async kill() {
    const ended = once(this.process, 'exit');
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL');
    await ended;
  }

  quit() {
    return this.electron.close();
  }

  /** Answers the save dialog in the host's place, and gives the path chosen. */
  async saveAs(name) {
    const path = name && join(this.folder, name);
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async (_window, options) => {
        globalThis.saveDialog = options;
        return { canceled: !filePath, filePath };
      };
    }, path);
    return path;
  }

  button(name) {
    return this.dealer.getByRole('button', { name: startingWith(name) });
  }

  box(number) {
    return this.dealer.getByRole('region', { name: `Box ${number}` });
  }

  boxButton(number, name) {
    return this.box(number).getByRole('button', { name: startingWith(name) });
  }

  wallBox(number) {
    return this.projector.getByRole('listitem', { name: `Box ${number}` });
  }

  get dialog() {
    return this.dealer.getByRole('dialog');
  }

  async seat(number, typed) {
    await this.button(`Seat a guest at box ${number}`).click();
    await this.answer(typed);
  }

  /** Types into the open dialog and presses Enter. */
  async answer(typed) {
    await expect(this.dialog.locator('input')).toBeFocused();
    await this.dealer.keyboard.type(typed);
    await this.dealer.keyboard.press('Enter');
    await expect(this.dialog).toBeHidden();
  }

  /** Presses a key once the double-tap pause is over. */
  async key(key) {
    await expect(this.dealer.locator('main')).toHaveAttribute('aria-busy', 'false');
    await this.dealer.keyboard.press(key);
  }
}

const startingWith = (name) => new RegExp(`^${name}(?![\\w,])`);

/** The names of the cards showing in part of a page. */
export const cardsIn = (locator) =>
  locator.getByRole('img').evaluateAll((cards) => cards.flatMap((card) => card.ariaLabel ?? []));

export const test = base.extend({
  app: async ({ browserName: _ }, use) => {
    const app = new App();
    await use(app);
    if (app.running) await app.kill();
    rmSync(app.folder, { recursive: true, force: true, maxRetries: 10 });
    expect(app.faults).toEqual([]);
  },
});

export { expect };
