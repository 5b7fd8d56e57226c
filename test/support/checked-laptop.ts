// A check of the laptop in the real app.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from './fixtures.ts';
import { test as base } from './phones.ts';

/** With this switch Chromium has a made-up loudspeaker, on a machine that may have no real one. */
export const WITH_SPEAKERS = '--use-fake-device-for-media-stream';
export const WHOLE_CHECK = { timeout: 240_000 };

export const chooseStick = (app, secondFolder) =>
  writeFileSync(join(app.folder, 'backups.json'), JSON.stringify({ minutes: 15, secondFolder }));

export const test = base.extend({
  /** The app's second folder. On Linux it is on another disk than the data folder. */
  stick: async ({ app }, use) => {
    const disk = process.platform === 'linux' ? '/dev/shm' : tmpdir();
    const folder = mkdtempSync(join(disk, 'seven-boxes-test-'));
    chooseStick(app, folder);
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
});

export const scrapsIn = (...folders) =>
  folders.flatMap((folder) => readdirSync(folder)).filter((name) => name.includes('laptop-check'));

export const lineOf = ({ dealer }, name) => dealer.getByRole('listitem', { name, exact: true });

export async function offerCheck(app) {
  await app.tab('Settings');
  await app.button('Check this laptop').click();
}

export const checkEnds = (app) => expect(app.button('Done')).toBeEnabled(WHOLE_CHECK);

/** `ended` gives the exit status and what was printed. */
export function runUnattended({ executablePath, args, env }, ...more) {
  const child = spawn(executablePath, [...args, ...more], { env });
  const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]).then(
    ([[status], printed, notes]) => ({ status, printed, notes }),
  );
  return { child, ended };
}
