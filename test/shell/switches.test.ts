import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const textOf = (pattern) =>
  globSync(pattern)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
const switchesIn = (text) => text.match(/appendSwitch\(.*\)/g);
const source = textOf('{electron,build}/**/*.{ts,mjs}');

test('Chromium is given only switches that Electron documents, and the bare app has them too', () => {
  expect(switchesIn(source)).toEqual([
    `appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')`,
    `appendSwitch('no-proxy-server')`,
  ]);
  expect(switchesIn(textOf('test/bench/bare/main.js'))).toEqual(switchesIn(source));
});

test('V8 is given no flag, which would discard its code cache', () => {
  expect(source).not.toMatch(/js-flags|setFlagsFromString|appendArgument|execArgv/);
});
