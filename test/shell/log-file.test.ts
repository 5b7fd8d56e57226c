import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { logFileIn, openLog } from '../../electron/shell/log-file.ts';
import { scratchFolder } from '../support/folder.ts';

const logIn = (folder) => readFileSync(logFileIn(folder), 'utf8');

test('no card reaches the log, even inside an error', async () => {
  const folder = scratchFolder();
  openLog(folder).error('Unexpected end of "{"stock":["AS","TD","7H"');
  await expect.poll(() => logIn(folder)).toContain('{"stock":["··","··","··"');
});

test('a fault is written without waiting for the launch, after the lines before it', async () => {
  const folder = scratchFolder();
  const log = openLog(folder, new Promise(() => {}));
  log.info('Started');
  log.error('Stopped');
  await expect.poll(() => logIn(folder)).toMatch(/\[info\] +Started\n.*\[error\] Stopped/s);
});

test('the log rotates, and so stays at two files of about a megabyte', async () => {
  const folder = scratchFolder();
  const log = openLog(folder);
  for (let line = 0; line < 350; line++) log.info('x'.repeat(10_000));
  log.info('The end');
  await expect.poll(() => logIn(folder)).toContain('The end');
  expect(readdirSync(dirname(logFileIn(folder))).sort()).toEqual([
    'seven-boxes.log',
    'seven-boxes.old.log',
  ]);
  expect(statSync(logFileIn(folder)).size).toBeLessThan(1_100_000);
});
