// A language for tests alone. It is English made 40% longer, with an accent in every word, so a phrase that was never translated stands out.
import { messagesOf } from '../../build/messages.mjs';

const LONGER_BY = 0.4;
const PLACEHOLDER = /\{[^}]*\}/g;
const ACCENTED = { a: 'á', e: 'é', i: 'î', o: 'ö', u: 'ü', A: 'Å', E: 'É', I: 'Î', O: 'Ö', U: 'Ü' };
/** These letters are about as wide as English is on average. */
const PADDING = 'ñéçî';

/** Every word grows by its share. A letter that stands alone is left, since it may be a chart's. */
export function madeUp(text) {
  const words = text.replace(PLACEHOLDER, ' ').match(/[a-z]{2,}/gi) ?? [];
  const perLetter = (LONGER_BY * text.replace(PLACEHOLDER, '').length) / words.join('').length;
  let owed = 0;
  return text.replace(/\{[^}]*\}|[a-z]{2,}/gi, (word) => {
    if (word.startsWith('{')) return word;
    owed += word.length * perLetter;
    const added = Math.max(Math.round(owed), /[aeiou]/i.test(word) ? 0 : 1);
    owed -= added;
    const accented = word.replace(/[aeiou]/gi, (vowel) => ACCENTED[vowel]);
    return accented.padEnd(word.length + added, PADDING);
  });
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const madeUpMessage = (message) =>
  typeof message === 'string'
    ? madeUp(message)
    : message.map((variants) => ({ ...variants, match: mapValues(variants.match, madeUp) }));

/** Every page's messages, under the names that they are compiled by. */
export const madeUpMessages = () =>
  Object.fromEntries(
    Object.entries(messagesOf('en-GB')).flatMap(([section, messages]) =>
      Object.entries(messages).map(([key, text]) => [`${section}_${key}`, madeUpMessage(text)]),
    ),
  );
