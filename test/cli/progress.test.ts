import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answerEachLine } from '../../electron/cli/json-line.ts';
import { scratchFolder } from '../support/folder.ts';

/** Gives what the screen held while each line was worked on, and at the end. */
async function screensOf({ isTTY }) {
  const file = join(scratchFolder(), 'lines.jsonl');
  writeFileSync(file, 'a\nb\n');
  let screen = '';
  const stderr = {
    isTTY,
    write: (text) => (screen += text),
    cursorTo() {},
    clearLine: () => (screen = screen.replace(/.*$/, '')),
  };
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(process, 'stderr', 'get').mockReturnValue(stderr);
  vi.spyOn(console, 'log').mockImplementation((line) => (screen += `${line}\n`));
  const screens = [];
  await answerEachLine([file], (line) => (screens.push(screen), line));
  return [...screens, screen];
}

test('a terminal is told which line is being worked on, and is left with only the answers', async () => {
  expect(await screensOf({ isTTY: true })).toEqual([
    'Line 1 of 2…',
    '"a"\nLine 2 of 2…',
    '"a"\n"b"\n',
  ]);
});

test('a script is given nothing but the answers', async () => {
  expect(await screensOf({ isTTY: false })).toEqual(['', '"a"\n', '"a"\n"b"\n']);
});
