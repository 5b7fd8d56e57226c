import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchApp, openSoon } from '../../electron/app/launch-app.ts';
import { scratchFolder } from '../support/folder.ts';
import { HeadlessApp } from '../support/headless-app.ts';
import { scribbleOn, tamper } from '../support/mishaps.ts';

const NEVER = new Promise(() => {});

function launch(host, windowsAreUp = NEVER) {
  const { app, router } = launchApp(host.dependencies, windowsAreUp);
  openSoon((host.app = app));
  host.router = { handle: async (...args) => (await router.load()).handle(...args) };
  onTestFinished(() => void host.stop());
  return host;
}
const prepared = () => new HeadlessApp(scratchFolder()).prepare();

test('the table is shown before the database is inspected, and nothing is written', () => {
  const host = prepared();
  const before = readFileSync(host.file);
  launch(host);
  expect(host.view.trouble).toBeNull();
  expect(host.evening.felt.boxes[0].hands).toHaveLength(1);
  expect(host.app.projectorView().felt.boxes[0].guest.name).toBe(host.ada.name);
  expect(host.app.databaseFile.writer).toBeNull();
  expect(readFileSync(host.stop().file).equals(before)).toBe(true);
});

test('a press that comes before the inspection waits for it, and counts', async () => {
  const host = launch(prepared());
  expect((await host.send('stand')).ok).toBe(true);
  expect((await host.stop().launch()).ada.chips).toBe(1100);
});

test('with no press, the database is opened once the windows are up', async () => {
  const host = launch(prepared(), Promise.resolve());
  await expect.poll(() => host.app.databaseFile.writer).not.toBeNull();
  expect(host.app.databaseFile.preview).toBeNull();
});

test('a press on the table of a damaged database is refused, and the file is set aside as it was', async () => {
  const host = prepared();
  tamper(host.file, `UPDATE rounds SET inputs = substr(inputs, 2)`);
  const damaged = readFileSync(host.file);
  expect(launch(host).evening).not.toBeNull();

  expect((await host.send('stand')).refusal.code).toBe('wrong-moment');
  const { kind, setAside } = host.view.trouble;
  expect(kind).toBe('lost');
  expect(readFileSync(join(setAside, 'seven-boxes.sqlite')).equals(damaged)).toBe(true);
});

test.each([
  ['that cannot be read', (file) => scribbleOn(file, 0), 'lost'],
  ['of a newer version', (file) => tamper(file, 'PRAGMA user_version = 999'), 'newer'],
])('a database %s is never shown', async (_which, change, kind) => {
  const host = prepared();
  change(host.file);
  expect(launch(host).evening).toBeNull();
  await expect.poll(() => host.view.trouble.kind).toBe(kind);
});

test('the read-only look does not pass for a crash, which would call for a backup', async () => {
  const host = await prepared().launch();
  await host.send('back-up-now');
  await host.app.close();
  await launch(host).send('backups');
  expect(host.app.backups.behind).toBe(false);
});

test('a quit that comes before the inspection still makes the backup that is owed', async () => {
  const host = launch(prepared());
  await host.app.close();
  expect(await host.app.backups.files()).toHaveLength(1);
});
