import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { messagesOf } from '../../build/messages.mjs';
import { LANGUAGE_NAMES, LANGUAGES } from '../../electron/contract/languages.ts';
import { dateAndTime, listWords, money, percent, signed } from '../../renderer/ui/formats.ts';
import { facesIn } from '../support/font-characters.ts';

const TOKENS = readFileSync('renderer/ui/tokens.css', 'utf8');

/** A phone's 200 kB has no room for the other alphabets, and the projector would fetch them late. */
const faces = [...TOKENS.matchAll(/@import '(.*)'/g)]
  .flatMap(([, sheet]) =>
    facesIn(join(sheet.startsWith('.') ? 'renderer/ui' : 'node_modules', sheet)),
  )
  .filter(({ file }) => !/-(latin-ext|vietnamese)-/.test(file));

/** Text is set in one weight of one typeface, with the narrow space beside it. */
const { true: spaces, false: alphabets } = Object.groupBy(faces, ({ file }) =>
  file.includes('narrow-space'),
);

const MONTHS = Array.from({ length: 12 }, (_, month) => new Date(2027, month, 1, 20).getTime());

const writtenIn = (language) =>
  [
    LANGUAGE_NAMES[language],
    JSON.stringify(messagesOf(language)),
    signed(-1_234_567.5, language),
    percent(50, language),
    listWords(['A', 'B', 'C'], language),
    ...['GBP', 'EUR', 'USD', 'CHF'].map((code) =>
      money(-123_456_789, { code, digits: 2 }, language),
    ),
    ...['full', 'medium'].flatMap((dateStyle) =>
      MONTHS.map((at) => dateAndTime(at, { dateStyle, timeStyle: 'short' }, language)),
    ),
  ].join('');

test.each(['projector', 'screen', 'phone', 'paper'])('the %s page has these typefaces', (page) => {
  expect(readFileSync(`renderer/${page}/main.ts`, 'utf8')).toContain("import '../ui/tokens.css'");
});

test('headings and text both take the narrow space', () => {
  expect(TOKENS.match(/--(display|text):\s+'Narrow Space',/g)).toHaveLength(2);
});

describe.each(alphabets)('$file', ({ characters }) => {
  const has = new Set([...characters, ...spaces.flatMap((face) => face.characters)]);
  const lackedOf = (text) => [...new Set(text)].filter((character) => !has.has(character));

  test.each(LANGUAGES)('has every character of %s, in capitals too', (language) => {
    const text = writtenIn(language);
    expect(lackedOf(text + text.toLocaleUpperCase(language))).toEqual([]);
  });

  test('is seen to lack another alphabet', () => {
    expect(lackedOf('œŒß¿’\u202fЖ')).toEqual(['Ж']);
  });
});
