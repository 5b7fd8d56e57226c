// The tar.gz in dist/, unpacked away from the checkout. Its fuses shut out Playwright's usual way in,
// so the pages are driven over the debugging port, and the system's dialogs by the keyboard.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { sandboxFlags } from '../../build/setup/desktop.mjs';
import manifest from '../../package.json' with { type: 'json' };
import { DesktopApp } from './desktop-app.ts';

const ARCHIVE = `dist/seven-boxes-${manifest.version}-linux-${process.arch}.tar.gz`;
/** The system's dialogs are in the laptop's language. */
const SAVE_DIALOG = /^(Save|Datei speichern)/;

export class PackagedApp extends DesktopApp {
  unpack() {
    execFileSync('tar', ['-xzf', ARCHIVE, '-C', this.folder, '--strip-components=1']);
    return join(this.folder, 'seven-boxes');
  }

  /** `ELECTRON_RUN_AS_NODE` stays set: only the fuse stops this from starting as plain Node. */
  start(flags, env) {
    this.executable ??= this.unpack();
    return spawn(this.executable, [...flags, ...sandboxFlags], { cwd: this.folder, env });
  }

  async launch() {
    const flags = [`--user-data-dir=${this.folder}`, '--remote-debugging-port=0'];
    this.process = this.start(flags, { ...process.env, ...this.env });
    let said = '';
    this.process.stderr.on('data', (text) => (said += text));
    await expect.poll(() => said, { timeout: 180_000 }).toMatch(/ws:\S+\n/);
    const [context] = (await chromium.connectOverCDP(said.match(/ws:\S+/)[0])).contexts();
    context.setDefaultTimeout(30_000);
    this.electron = { windows: () => context.pages() };
    return this.attend(context);
  }

  async kill() {
    this.process.kill('SIGKILL');
    await once(this.process, 'exit');
  }

  async save(button, name) {
    const path = join(this.folder, name);
    const xdotool = (...args) => String(spawnSync('xdotool', args).stdout);
    const asking = () => SAVE_DIALOG.test(xdotool('getactivewindow', 'getwindowname'));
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
