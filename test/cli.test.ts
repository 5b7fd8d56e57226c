import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'seven-boxes-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** As a user runs it, from another folder: through npm, on the machine's own Node. */
const cli = (...args) =>
  spawnSync(
    process.env.npm_node_execpath,
    [process.env.npm_execpath, '--prefix', process.cwd(), 'run', '-s', 'cli', '--', ...args],
    { cwd: folder, encoding: 'utf8' },
  );

const ROUND = '{"bets":{"1":10},"cards":"TS 9H TD 9C","moves":["stand"]}';
const TEXT = `\uFEFF${ROUND}\r\n\r\n  \r\nnonsense\r\n${ROUND}`;

test.each(['utf8', 'utf16le'])(
  'replay answers a line for a line of %s, past a bad one',
  (encoding) => {
    writeFileSync(join(folder, 'rounds.jsonl'), TEXT, encoding);
    const { status, stdout } = cli('replay', 'rounds.jsonl');
    const paid = { net: { 1: 10 }, cardsUsed: 4 };
    expect(stdout.trimEnd().split('\n').map(JSON.parse)).toEqual([
      paid,
      { error: expect.any(String) },
      paid,
    ]);
    expect(status).toBe(0);
  },
);

test('guests prints a guest a line, and the skipped rows apart', () => {
  writeFileSync(join(folder, 'list.csv'), 'Name,Team,Status\nAda,,\nCy,,Refunded\nBen,Sales,');
  expect(cli('guests', 'list.csv')).toMatchObject({
    status: 0,
    stdout: '{"name":"Ada","team":null}\n{"name":"Ben","team":"Sales"}\n',
    stderr: 'Skipped row 3 (Cy): Refunded.\n',
  });
});

test.each([
  ['a doubt', 10, /^No column looks like.*\n$/],
  ['an oversized file', 11_000_000, /^That file is larger than 10 MB.*\n$/],
])('guests answers %s with one line and status 1', (_, size, words) => {
  writeFileSync(join(folder, 'figures.csv'), '1,20\n2,30\n');
  truncateSync(join(folder, 'figures.csv'), size);
  expect(cli('guests', 'figures.csv')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(words),
  });
});

test('a file that cannot be read gets one line and status 1', () => {
  expect(cli('replay', 'gone.jsonl')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'Cannot read gone.jsonl: there is no such file.\n',
  });
});

test('an unknown verb gets the usage', () => {
  expect(cli('shuffle', 'x')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Usage/),
  });
});
