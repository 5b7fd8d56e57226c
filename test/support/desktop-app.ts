// The built app, in real Electron, on a data folder of its own.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, expect } from '@playwright/test';
import { asDesktopApp, sandboxFlags } from '../../build/setup/desktop.mjs';
import { DATABASE_FILE } from '../../electron/storage/database.ts';
import { Casino } from './casino.ts';

/** Runs in a page. Longer timers, such as a notice's, are left alone. */
function shortenTimers() {
  const real = window.setTimeout;
  window.setTimeout = (then, ms = 0, ...args) => real(then, ms < 1500 ? ms / 10 : ms, ...args);
}

const UNDER_MORE = ['Prizes', 'History', 'Settings', 'Export', 'Lock'];
const UNDER_ROOM = ['Staff', 'Phones', 'Laptops', 'Projector', 'Safety'];

export class DesktopApp {
  folder = mkdtempSync(join(tmpdir(), 'seven-boxes-test-'));
  file = join(this.folder, DATABASE_FILE);
  /** Anything that a page threw or logged as an error. */
  faults = [];
  /** Additions to the app's environment. */
  env = {};
  /** The folder that has the app's `package.json` and its build. */
  root = '.';
  #hurried = false;

  /** Sets the scene before launch, through the app's own modules. */
  prepare(scene) {
    const casino = new Casino({ file: this.file });
    scene(casino);
    casino.database.close();
    return this;
  }

  /** For a test that is not about the pace: beats and the double-tap pause pass ten times as fast. */
  hurry() {
    this.#hurried = true;
    return this;
  }

  get commandLine() {
    // The tests run on Electron's Node, so this very executable is the runtime.
    const args = [this.root, `--user-data-dir=${this.folder}`, ...sandboxFlags];
    const env = JSON.parse(
      JSON.stringify({ ...process.env, ...asDesktopApp, LANGUAGE: 'en_GB', ...this.env }),
    );
    return { executablePath: process.execPath, args, env };
  }

  async launch(...flags) {
    const { args, ...rest } = this.commandLine;
    this.electron = await _electron.launch({ ...rest, args: [...args, ...flags] });
    this.process = this.electron.process();
    return this.attend(this.electron.context());
  }

  /** Listens for faults, and waits for both pages. */
  async attend(context) {
    context.on('weberror', (error) => this.faults.push(error.error().message));
    context.on('console', (line) => {
      if (line.type() === 'error') this.faults.push(line.text());
    });
    this.dealer = await this.page('dealer');
    this.projector = await this.page('projector');
    if (this.#hurried)
      for (const page of [this.dealer, this.projector]) await page.evaluate(shortenTimers);
    return this;
  }

  async page(name) {
    const named = (page) => page.url().includes(`/${name}/`);
    await expect
      .poll(() => this.electron.windows().some(named), { intervals: [20], timeout: 60_000 })
      .toBe(true);
    const page = this.electron.windows().find(named);
    await page.locator('main').waitFor();
    return page;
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

  async clearAway() {
    if (this.running) await this.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }

  /** A command or a task, as the dealer's page would send it. Gives the reply. */
  send(request, pin) {
    return this.dealer.evaluate(
      ([sent, digits]) => window.dealer.send({ ...sent, id: crypto.randomUUID() }, digits),
      [request, pin],
    );
  }

  /** Answers the next dialog that asks for a file or a folder. */
  choose(path) {
    return this.electron.evaluate(({ dialog }, chosen) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
    }, path);
  }

  /** Says Quit, if it is asked. */
  async quit() {
    await this.electron.evaluate(({ dialog }) => {
      dialog.showMessageBox = async () => ({ response: 1 });
    });
    await this.electron.close();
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

  /** Presses a button that saves a file, and gives the file's path once the app says that it is saved. */
  async save(button, name) {
    const path = await this.saveAs(name);
    await this.button(button).click();
    await expect(this.dealer.getByText(`saved as ${name}`)).toBeVisible({ timeout: 60_000 });
    return path;
  }

  get bar() {
    return this.dealer.getByRole('banner');
  }

  get roomButton() {
    return this.bar.getByRole('button', { name: /^Room/ });
  }

  /** Goes to a screen, or presses Export or Lock, wherever the top bar keeps it. */
  async tab(name) {
    const more = this.bar.getByRole('button', { name: /^More/ });
    const menu = UNDER_MORE.includes(name) ? more : UNDER_ROOM.includes(name) && this.roomButton;
    const own = this.bar.getByRole('button', { name: startingWith(name) });
    await (menu ? own.or(menu).first() : own).waitFor();
    if (await own.isVisible()) await own.click();
    else {
      await menu.click();
      await this.dealer
        .getByRole('menuitem', { name: startingWith(name) })
        .first()
        .click();
      await expect(this.dealer.getByRole('menu')).toBeHidden();
    }
    // A screen is loaded when it is first opened.
    await this.dealer.locator('main').waitFor();
  }

  /** From the menu at the top: a scene, or the sound. */
  async show(name) {
    await this.roomButton.click();
    await this.dealer
      .getByRole('group', { name: 'Scenes' })
      .getByRole('menuitem', { name })
      .click();
    await expect(this.dealer.getByRole('menu')).toBeHidden();
  }

  /** For a test that stands on whatever is dealt: on a hard 11 or less, the click itself opens a question. */
  async confirmAnyStand() {
    if (await this.dialog.isVisible()) await this.button('Yes, stand').click();
    await expect(this.dialog).toBeHidden();
  }

  runningOrder() {
    return this.button('Running order').click();
  }

  /** Presses Next, once it says these words. */
  next(words) {
    return this.dealer
      .getByRole('banner')
      .getByRole('button', { name: `Next ${words}` })
      .click();
  }

  pick(name) {
    return this.dealer.getByRole('radio', { name: startingWith(name) }).click();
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

  projectorBox(number) {
    return this.projector.getByRole('listitem', { name: `Box ${number}` });
  }

  get dialog() {
    return this.dealer.getByRole('dialog');
  }

  async seat(number, typed) {
    await this.button(`Box ${number} Seat`).click();
    await this.answer(typed);
  }

  /** Types into the open dialog and presses Enter. */
  async answer(typed) {
    await expect(this.dialog.locator('input')).toBeFocused();
    await this.dealer.keyboard.type(typed);
    await this.dealer.keyboard.press('Enter');
    await expect(this.dialog).toBeHidden();
  }

  async givePin(pin) {
    const prompt = this.dealer.getByRole('dialog', { name: 'The host’s PIN' });
    await expect(prompt.getByLabel('PIN')).toBeFocused();
    await this.dealer.keyboard.type(`${pin}\n`);
    await expect(prompt).toBeHidden();
  }

  /** From now on, time passes in both pages only when a test runs their clock. */
  async stopClocks() {
    await this.dealer.clock.install();
    await this.dealer.clock.pauseAt(Date.now() + 3_600_000);
  }

  /** With the clocks stopped, runs them just long enough for these words to follow a press's first frame. */
  untilItSays(part, words) {
    return expect(async () => {
      await this.dealer.clock.runFor(20);
      expect(await part.textContent()).toContain(words);
    }).toPass({ intervals: [10], timeout: 15_000 });
  }

  /** Waits out the double-tap pause. */
  atRest() {
    return expect(this.dealer.locator('main')).toHaveAttribute('aria-busy', 'false');
  }

  async key(key) {
    await this.atRest();
    await this.dealer.keyboard.press(key);
  }
}

const startingWith = (name) => new RegExp(`^${name}(?![\\w,])`);

/** The names of the cards showing in part of a page. */
export const cardsIn = (locator) =>
  locator.getByRole('img').evaluateAll((cards) => cards.flatMap((card) => card.ariaLabel ?? []));

/** A file, as a page's file input takes it. */
export const upload = (name, bytes) => ({ name, mimeType: '', buffer: Buffer.from(bytes) });
