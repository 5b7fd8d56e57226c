// Each verb as a user runs it, through npm, from its start until it has ended.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { timed } from '../figures.ts';
import { asCsv } from './jobs.ts';

/** So many lines of a fixture, which starts again when it runs out. */
function linesOf(fixture, count) {
  const lines = readFileSync(`test/fixtures/${fixture}`, 'utf8').trim().split('\n');
  return Array.from({ length: count }, (_, at) => lines[at % lines.length]).join('\n');
}

export async function* commandLineWaits({ database, listed, size }, file) {
  const folder = mkdtempSync(join(tmpdir(), 'seven-boxes-bench-'));
  const { npm_node_execpath: node, npm_execpath: npm } = process.env;
  function run(verb, input) {
    const path = join(folder, 'input');
    writeFileSync(path, input);
    const args = [npm, 'run', '-s', 'cli', '--', verb, path];
    return timed(() => promisify(execFile)(node, args, { maxBuffer: Infinity }));
  }
  const hands = '{"hand":"T 6","up":"T"}\n{"hand":"A 7","up":"9"}\n{"hand":"8 8","up":"A"}\n';
  try {
    yield ['cli totals, of a database', await run('totals', database)];
    yield ['cli totals, of an evening’s file', await run('totals', file)];
    yield ['cli donations', await run('donations', database)];
    yield ['cli guests', await run('guests', asCsv(listed))];
    yield ['cli replay', await run('replay', linesOf('rounds.jsonl', size.rounds))];
    yield ['cli odds', await run('odds', hands.repeat(size.rounds / 3))];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
