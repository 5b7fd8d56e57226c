import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, onTestFinished } from 'vitest';
import { LANGUAGES_FOLDER, messagesOf } from '../../build/messages.mjs';
import { languageAmong, LANGUAGES } from '../../electron/contract/languages.ts';
import { tidied } from '../../electron/contract/fields.ts';
import { standIn } from '../../electron/contract/guests/stand-ins.ts';
import { teamForTheRoom } from '../../electron/contract/guests/team-words.ts';
import { shortened } from '../../electron/contract/shortened.ts';
import { roomLanguageIn } from '../../electron/shell/region.ts';
import { nameWords } from '../../renderer/ui/sentences.ts';
import { speak } from '../support/languages.ts';
import { m } from '../../renderer/ui/messages.ts';

const flat = (language) =>
  Object.fromEntries(
    Object.entries(messagesOf(language)).flatMap(([section, messages]) =>
      Object.entries(messages).map(([name, message]) => [`${section}_${name}`, message]),
    ),
  );

const english = flat('en-GB');

/** A message's wordings, by what they are chosen for. A plain message has one. */
const wordingsOf = (message) => (typeof message === 'string' ? { '': message } : message[0].match);

/** What a message shows of its inputs. */
const placeholdersIn = (message) =>
  [
    ...new Set(
      Object.values(wordingsOf(message)).flatMap((text) => text.match(/\{[^}]*\}/g) ?? []),
    ),
  ].sort();

/** The values that a message has words for. Each language has its own plurals. */
const choicesIn = (message) =>
  [...new Set(Object.keys(wordingsOf(message)).flatMap((key) => key.split(/, */)))]
    .filter((choice) => choice !== '' && !/=(zero|one|two|few|many|other|\*)$/.test(choice))
    .sort();

test('each language has one file and one line', () => {
  const files = readdirSync(LANGUAGES_FOLDER).filter((name) => name.endsWith('.json'));
  expect(files.toSorted()).toEqual(LANGUAGES.map((language) => `${language}.json`).sort());
});

describe.each(LANGUAGES)('%s', (language) => {
  const own = flat(language);

  test('has every message, and no other', () => {
    expect(Object.keys(own).sort()).toEqual(Object.keys(english).sort());
  });

  test.each([
    ['shows the same inputs', placeholdersIn],
    ['has the same choices', choicesIn],
  ])('%s as the English', (_, partsOf) => {
    const differing = Object.keys(own).filter(
      (name) => name in english && partsOf(own[name]).join() !== partsOf(english[name]).join(),
    );
    expect(differing).toEqual([]);
  });

  test('has words for every count', () => {
    const isPlural = (message) =>
      typeof message !== 'string' && message[0].declarations?.some((each) => /: plural/.test(each));
    const hasNoLastResort = (message) =>
      !Object.keys(wordingsOf(message)).some((key) => key.includes('=*'));
    expect(
      Object.keys(own).filter((name) => isPlural(own[name]) && hasNoLastResort(own[name])),
    ).toEqual([]);
  });
});

const SECTIONS_BY_FOLDER = {
  phone: 'phone',
  projector: 'projector',
  screen: 'projector',
  paper: 'paper',
  dealer: 'call',
};

const uses = readdirSync('renderer', { recursive: true })
  .filter((file) => /\.(ts|vue)$/.test(file) && !file.includes('compiled'))
  .flatMap((file) =>
    [
      ...readFileSync(`renderer/${file}`, 'utf8').matchAll(
        /\b((common|phone|projector|paper|call)_[a-z\d_]+)\b/g,
      ),
    ].map(([, name, section]) => ({ folder: file.split(/[\\/]/)[0], name, section })),
  );

test('every message is compiled under its own name', () => {
  expect(Object.keys(m).sort()).toEqual(Object.keys(english).sort());
});

test('every message is used', () => {
  const used = new Set(uses.map(({ name }) => name));
  expect(Object.keys(english).filter((name) => !used.has(name))).toEqual([]);
});

test('a page uses only the messages that it loads', () => {
  expect(
    uses.filter(
      ({ folder, section }) => section !== 'common' && section !== SECTIONS_BY_FOLDER[folder],
    ),
  ).toEqual([]);
});

test.each([
  [['en-US', 'fr'], 'en-US'],
  [['en-AU'], 'en-GB'],
  [['en'], 'en-GB'],
  [['pl', 'de-CH', 'en-GB'], 'de'],
  [['FR-ca'], 'fr'],
  [['ja'], null],
])('a system that prefers %j is given %s', (preferred, language) => {
  expect(languageAmong(preferred)).toBe(language);
});

test.each([
  [['en-US'], 'US', 'en-US'],
  [['en-US'], 'GB', 'en-GB'],
  [['de-DE'], 'US', 'de'],
  [['pl'], 'PL', 'en-GB'],
])('a laptop that prefers %j in %s starts an evening in %s', (preferred, country, language) => {
  expect(roomLanguageIn(preferred, country)).toBe(language);
});

test('only a number that stands in for a name is translated', async () => {
  onTestFinished(() => speak('en-GB'));
  await speak('de');
  const names = [
    standIn('Guest', 41),
    `Ada (${teamForTheRoom('4')})`,
    tidied(standIn('Guest', 41)),
    teamForTheRoom('Table 4'),
  ];
  expect(names.map((name) => nameWords(name))).toEqual([
    'Gast 41',
    'Ada (Tisch 4)',
    'Guest 41',
    'Table 4',
  ]);
});

test.each([
  ['Ada 🇬🇧🇫🇷', 'Ada 🇬🇧…'],
  ['Ada 👩‍👩‍👧', 'Ada…'],
  ['प्रियंका शर्मा', 'प्रियं…'],
])('%s is cut at a whole character', (name, cut) => {
  expect(shortened(name, 7)).toBe(cut);
});

test.each(LANGUAGES)(
  'the table sheet names the phone’s tab as the phone does, in %s',
  (language) => {
    const { paper, phone } = messagesOf(language);
    expect(paper.you_tab).toBe(phone.tab_you);
  },
);
