// In the made-up language every word has an accent. One without is English that was missed, unless somebody typed it.
import { LANGUAGE_NAMES } from '../../electron/contract/languages.ts';
import { STANDS_IN_FOR } from './made-up-build.ts';

/** Runs in a page. Gives all that it shows, and all that it would read aloud. */
export function phrasesShown() {
  const NAMING = [
    'aria-label',
    'aria-description',
    'aria-valuetext',
    'title',
    'alt',
    'placeholder',
  ];
  const shown = [...document.body.querySelectorAll(':not(script, style)')].filter((element) =>
    element.checkVisibility({ visibilityProperty: true }),
  );
  const phrases = shown.flatMap((element) => [
    ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
    ...NAMING.map((name) => element.getAttribute(name)),
    ...['::before', '::after'].map(
      (part) => /^"(.*)"$/.exec(getComputedStyle(element, part).content)?.[1],
    ),
  ]);
  return [...new Set(phrases.filter(Boolean))];
}

const DAYS = Array.from({ length: 12 }, (_, month) => new Date(2027, month, 1));

/** `Intl` writes lists and dates in the real language that the made-up one stands in for. */
const FROM_INTL = new Set(
  [
    new Intl.ListFormat(STANDS_IN_FOR).format(['1', '2']),
    new Intl.ListFormat(STANDS_IN_FOR, { type: 'disjunction' }).format(['1', '2']),
    ...DAYS.map(
      new Intl.DateTimeFormat(STANDS_IN_FOR, { dateStyle: 'full', timeStyle: 'short' }).format,
    ),
  ]
    .join()
    .match(/\p{L}+/gu),
);

const NEVER_TRANSLATED = [
  'Seven Boxes',
  'GBP',
  STANDS_IN_FOR.toUpperCase(),
  ...Object.values(LANGUAGE_NAMES),
];
const ADDRESS_OR_CODE = /(https?|WIFI):\S+|\b[A-Z\d]{4}([- ][A-Z\d]{4}){2}\b/g;

/** `typed` is what guests and the host have typed. */
export function missedAmong(phrases, typed) {
  const escaped = [...typed, ...NEVER_TRANSLATED]
    .sort((a, b) => b.length - a.length)
    .map((text) => text.trim().replace(/[^\p{L}\d ]/gu, '.'));
  const theirs = new RegExp(`(?<!\\p{L})(${escaped.join('|')})(?!\\p{L})`, 'gu');
  const isEnglish = (word) => /^[a-z]{2,}$/i.test(word) && !FROM_INTL.has(word);
  return phrases.filter((phrase) =>
    phrase
      .replace(ADDRESS_OR_CODE, ' ')
      .replace(theirs, ' ')
      .match(/\p{L}+/gu)
      ?.some(isEnglish),
  );
}

const TYPED_FIELDS = /^(name|title|team|donor|breakMessage|givingPage|network|password)$/;

/** Gives what was typed into a command. The room may be shown one part of a name, or its start. */
export function typedIn(command) {
  const typed = [];
  JSON.stringify(command, (key, value) => {
    if (TYPED_FIELDS.test(key) && typeof value === 'string' && value) typed.push(value);
    return value;
  });
  const isAboutGuests = /guest|walk-in|names/.test(command.type);
  return isAboutGuests ? typed.flatMap((text) => [text, ...text.split(' ')]) : typed;
}
