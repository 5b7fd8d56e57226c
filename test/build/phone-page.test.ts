import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../electron/contract/languages.ts';
import { SERVED_PAGES } from '../../vite.phone.config.ts';
import { scratchFolder } from '../support/folder.ts';
import { tooNewInScript, tooNewInStyles } from '../support/old-browsers.ts';
import { GAMES, isFetchedAt, pageFilesIn } from '../support/phone-files.ts';

const MOST_BYTES = 200_000;

test.each(SERVED_PAGES)(
  'the %s page suits Safari 15 and Chrome 90, and a guest’s is small',
  async (page) => {
    const folder = scratchFolder();
    const build = [
      'node_modules/vite/bin/vite.js',
      'build',
      '--config',
      'vite.phone.config.ts',
      '--mode',
      page,
      '--outDir',
      folder,
    ];
    await promisify(execFile)(process.execPath, build, {
      env: { ...process.env, NODE_ENV: 'production' },
    });
    const files = pageFilesIn(folder);
    const read = (file) => readFileSync(join(folder, file));
    const textsOf = (ending) =>
      files.filter((file) => file.endsWith(ending)).map((file) => String(read(file)));

    expect(textsOf('.js').flatMap(tooNewInScript)).toEqual([]);
    expect(textsOf('.css').flatMap(tooNewInStyles)).toEqual([]);
    expect(textsOf('.js').join('')).not.toContain('ZodError');

    if (page !== 'phone') return;
    for (const game of GAMES)
      for (const language of LANGUAGES) {
        const fetched = files.filter(isFetchedAt(game, language));
        expect(fetched.join()).toContain(`assets/${language}-`);
        const bytes = fetched.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
        expect(bytes, `${game} in ${language}`).toBeLessThanOrEqual(MOST_BYTES);
      }
  },
);

test.each([
  'x.split(/(?<=a)/)',
  'RegExp(`(?<!a)b`)',
  'x.toSorted()',
  'x.at(-1)',
  'x?.findLast(y)',
  'x.values().map(y)',
  'Object.groupBy(x, y)',
  'structuredClone(x)',
  'crypto.subtle.digest(x)',
  'globalThis.crypto.randomUUID()',
  'class A { static { x() } }',
  'await x',
])('the check finds %s', (code) => expect(tooNewInScript(code)).not.toEqual([]));

test.each([
  'a{height:100dvh}',
  'a{--tall:1vh;--tall:1dvh}',
  'a{width:5cqw}',
  '@container (width:1px){a{top:0}}',
  'a:has(b){top:0}',
  'a{color:color-mix(in srgb,var(--a),red)}',
  'a{top:0;& b{top:0}}',
])('the check finds %s', (css) => expect(tooNewInStyles(css)).not.toEqual([]));

test('the check lets a new unit pass where it has a fallback', () => {
  expect(
    tooNewInStyles('a{height:100vh;height:100dvh}@supports (height:1dvh){b{top:1dvh}}'),
  ).toEqual([]);
});
