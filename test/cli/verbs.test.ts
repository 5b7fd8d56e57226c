import { releasedColumns, releasedDonations } from '../support/released-columns.ts';
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { totalsCsv } from '../../electron/files/totals-csv.ts';
import { Casino } from '../support/casino.ts';
import { scribbleOn } from '../support/mishaps.ts';

const folder = mkdtempSync(join(tmpdir(), 'seven-boxes-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** As a user runs it, from another folder: through npm, on the machine's own Node. */
const cli = (...args) =>
  spawnSync(
    process.env.npm_node_execpath,
    [process.env.npm_execpath, '--prefix', process.cwd(), 'run', '-s', 'cli', '--', ...args],
    { cwd: folder, encoding: 'utf8' },
  );

/** Each run starts npm and Node afresh, so `npm test` takes one case a verb. */
const SLOW = { tags: ['slow'] };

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
])('guests answers %s with one line and status 1', SLOW, (_, size, words) => {
  writeFileSync(join(folder, 'figures.csv'), '1,20\n2,30\n');
  truncateSync(join(folder, 'figures.csv'), size);
  expect(cli('guests', 'figures.csv')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(words),
  });
});

test('guests prints the question that the screen would ask', SLOW, () => {
  writeFileSync(join(folder, 'lista.csv'), 'Nome;Sobrenome\nRui;Sá\nInês;Lima');
  expect(cli('guests', 'lista.csv')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'Is “Sobrenome” part of the name? “Sá”, “Lima”\n',
  });
});

test.each([
  [['--encoding', 'macintosh'], 0, '{"name":"Jürgen Weiß","team":null}\n', /^$/],
  [
    [],
    1,
    '',
    /^Which of these has the right letters.* “Jürgen Weiß” \(--encoding macintosh\).*\n$/,
  ],
  [['--encoding', 'klingon'], 1, '', /^There is no encoding.*\n$/],
  [['--encoding'], 1, '', /^Usage/],
])('guests reads an old Mac’s file with %j', SLOW, (flags, status, stdout, words) => {
  writeFileSync(join(folder, 'mac.csv'), 'Name\rJ\x9Frgen Wei\xA7', 'latin1');
  expect(cli('guests', 'mac.csv', ...flags)).toMatchObject({
    status,
    stdout,
    stderr: expect.stringMatching(words),
  });
});

test('a file that cannot be read gets one line and status 1', SLOW, () => {
  expect(cli('replay', 'gone.jsonl')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'Cannot read gone.jsonl: there is no such file.\n',
  });
});

test('an unknown verb gets the usage', SLOW, () => {
  expect(cli('shuffle', 'x')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Usage/),
  });
});

describe('totals', () => {
  cpSync('test/fixtures/releases/database-6', folder, { recursive: true });
  const exported = (name) => readFileSync(join(folder, `${name}.csv`), 'utf8');
  const DATABASE = 'mid-round/seven-boxes.sqlite';

  test.each([
    ['mid-round', [DATABASE]],
    ['prizes', [DATABASE, '--evening', 'spring gala']],
    ['final', ['final.sevenboxes']],
  ])('prints the release’s own export of %s, and changes no file', SLOW, (name, args) => {
    const files = () => [
      readdirSync(join(folder, 'mid-round')),
      readFileSync(join(folder, args[0])),
    ];
    const before = files();
    const { status, stdout } = cli('totals', ...args);
    expect([status, releasedColumns(stdout)]).toEqual([0, exported(name)]);
    expect(files()).toEqual(before);
  });

  test('merges further files first', () => {
    const files = ['start', 'first-history', 'second-history'];
    const { stdout } = cli('totals', ...files.map((name) => `crossed/${name}.sevenboxes`));
    const rows = stdout.trim().split('\r\n').slice(1);
    expect(rows.map((row) => row.split(',')).map((cells) => `${cells[2]} ${cells[6]}`)).toEqual([
      'Ben 1200',
      'Ada 1100',
      'Cy 700',
    ]);
  });

  test('reads a database that is in use, up to its latest command', SLOW, () => {
    const casino = new Casino({ file: join(folder, 'live.sqlite') }).open({ guests: ['Ada'] });
    casino.serve('Ada', 'top-up', { amount: 7 });
    expect(cli('totals', 'live.sqlite').stdout).toBe(totalsCsv(casino.standings));
    casino.store.close();
  });

  cpSync(join(folder, DATABASE), join(folder, 'torn.sqlite'));
  scribbleOn(join(folder, 'torn.sqlite'), 3);

  test.each([
    [[DATABASE, '--evening', 'Fête'], 'has “Winter Ball”, “Spring Gala”'],
    [['torn.sqlite'], 'Cannot read torn.sqlite: That database is damaged'],
    [['final.csv'], 'not an evening saved by'],
    [['final.sevenboxes', 'table-2.sevenboxes'], 'another evening, Winter Ball'],
  ])('answers %j with one line and status 1', SLOW, (args, words) => {
    const { status, stdout, stderr } = cli('totals', ...args);
    expect([status, stdout, stderr.trim().split('\n')]).toEqual([
      1,
      '',
      [expect.stringContaining(words)],
    ]);
  });
});

describe('donations', () => {
  const RELEASE = resolve('test/fixtures/releases/database-7');

  test.each([
    ['closed', ['closed/seven-boxes.sqlite']],
    ['live-hub', ['live-hub.sevenboxes', 'live-table.sevenboxes']],
  ])('prints the release’s own list of %s', (name, files) => {
    const { status, stdout } = cli('donations', ...files.map((file) => join(RELEASE, file)));
    const released = readFileSync(join(RELEASE, `${name}-donations.csv`), 'utf8');
    expect([status, releasedDonations(stdout)]).toEqual([0, releasedDonations(released)]);
  });

  test('says that an evening raises no money', SLOW, () => {
    expect(cli('donations', 'final.sevenboxes')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: 'This evening does not raise money.\n',
    });
  });
});
