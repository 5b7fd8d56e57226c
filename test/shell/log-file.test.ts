import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { logFileIn, openLog } from '../../electron/shell/log-file.ts';
import { scratchFolder } from '../support/folder.ts';

test('no card reaches the log, even inside an error', () => {
  const folder = scratchFolder();
  openLog(folder).error('Unexpected end of "{"stock":["AS","TD","7H"');
  expect(readFileSync(logFileIn(folder), 'utf8')).toContain('{"stock":["··","··","··"');
});

test('the log rotates, and so stays at two files of about a megabyte', () => {
  const folder = scratchFolder();
  const log = openLog(folder);
  for (let line = 0; line < 350; line++) log.info('x'.repeat(10_000));
  expect(readdirSync(dirname(logFileIn(folder))).sort()).toEqual([
    'seven-boxes.log',
    'seven-boxes.old.log',
  ]);
  expect(statSync(logFileIn(folder)).size).toBeLessThan(1_100_000);
});
