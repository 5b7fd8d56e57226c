// The headless commands. Standard output carries JSON Lines and nothing else.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { replayLine } from './files/round-script.ts';
import { textLines } from './files/text-lines.ts';

const VERBS = new Map<string, (bytes: Uint8Array) => unknown[]>([
  ['replay', (bytes) => textLines(bytes).map(replayLine)],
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

function main([verb = '', file, ...rest]: string[]): void {
  const answer = VERBS.get(verb);
  if (!answer || !file || rest.length > 0) {
    return fail(`Usage: npm run -s cli -- ${[...VERBS.keys()].join('|')} FILE`);
  }
  let bytes: Uint8Array;
  try {
    // npm runs a script from the project's root; the path was typed from somewhere else, perhaps.
    bytes = readFileSync(resolve(process.env.INIT_CWD ?? '', file));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return fail(`Cannot read ${file}: ${UNREADABLE[code] ?? message}.`);
  }
  for (const result of answer(bytes)) console.log(JSON.stringify(result));
}

main(process.argv.slice(2));
