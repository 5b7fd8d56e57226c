// The headless commands. Standard output carries JSON Lines and nothing else.
import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Refused } from './contract/refusal.ts';
import { LARGEST_LIST_BYTES } from './files/guest-list/file-kind.ts';
import { readGuestList } from './files/guest-list/read-guest-list.ts';
import { oddsLine } from './files/odds-script.ts';
import { replayLine } from './files/round-script.ts';
import { textLines } from './files/text-lines.ts';

interface Verb {
  readonly answer: (bytes: Uint8Array) => readonly unknown[] | Promise<readonly unknown[]>;
  /** Reading stops one byte past this, which is enough for `answer` to refuse the file. */
  readonly mostBytes?: number;
}

async function listGuests(bytes: Uint8Array): Promise<readonly unknown[]> {
  const { guests, skipped, doubt } = await readGuestList(bytes);
  if (doubt) throw new Refused('malformed', doubt);
  for (const { row, name, reason } of skipped) {
    console.error(`Skipped row ${row}${name && ` (${name})`}: ${reason}.`);
  }
  return guests;
}

const VERBS = new Map<string, Verb>([
  ['replay', { answer: (bytes) => textLines(bytes).map(replayLine) }],
  ['odds', { answer: (bytes) => textLines(bytes).map(oddsLine) }],
  ['guests', { answer: listGuests, mostBytes: LARGEST_LIST_BYTES }],
]);

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was refused',
};

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

async function main([name = '', file, ...rest]: string[]): Promise<void> {
  const verb = VERBS.get(name);
  if (!verb || !file || rest.length > 0) {
    return fail(`Usage: npm run -s cli -- ${[...VERBS.keys()].join('|')} FILE`);
  }
  let bytes: Uint8Array;
  try {
    // npm runs a script from the project's root; the path was typed from somewhere else, perhaps.
    const path = resolve(process.env.INIT_CWD ?? '', file);
    bytes = await buffer(createReadStream(path, { end: verb.mostBytes }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return fail(`Cannot read ${file}: ${UNREADABLE[code] ?? message}.`);
  }
  try {
    for (const result of await verb.answer(bytes)) console.log(JSON.stringify(result));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    fail(error.message);
  }
}

await main(process.argv.slice(2));
