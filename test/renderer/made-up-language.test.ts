import { expect, test } from 'vitest';
import { messagesOf } from '../../build/messages.mjs';
import { madeUp } from '../support/made-up-language.ts';
import { missedAmong } from '../support/missed-phrases.ts';

const english = Object.values(messagesOf('en-GB'))
  .flatMap(Object.values)
  .flatMap((message) => (typeof message === 'string' ? message : Object.values(message[0].match)));

const withoutInputs = (text) => text.replace(/\{[^}]*\}/g, '');

test('the made-up language is 40% longer, and has the same inputs', () => {
  const lengthOf = (texts) => texts.map(withoutInputs).join('').length;
  expect(lengthOf(english.map(madeUp)) / lengthOf(english)).toBeCloseTo(1.4, 1);
  expect(madeUp('Dealer stands on {total}')).toBe('Déálérñéç stándsñéç önñ {total}');
});

test('English is told from it, and from what people have typed', () => {
  expect(missedAmong(english.map(madeUp).map(withoutInputs), [])).toEqual([]);
  const phrases = ['The Gala', madeUp('Welcome to') + ' The Gala', 'The end', 'Ada wins', '2nd'];
  expect(missedAmong(phrases, ['The Gala', 'Ada'])).toEqual(['The end', 'Ada wins', '2nd']);
});
