// The files of the phones' built page.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../../electron/contract/languages.ts';

export const pageFilesIn = (folder) => [
  'index.html',
  ...readdirSync(join(folder, 'assets'))
    .filter((file) => !file.endsWith('.gz'))
    .map((file) => `assets/${file}`),
];

export const GAMES = ['blackjack', 'roulette'];

/**
 * A browser takes one format of a typeface, only the weights that the page uses, and other alphabets only for a name
 * that needs them. A court card's picture is fetched only when that card is dealt, and no bet waits for it.
 */
const NOT_FETCHED = /\.woff$|-600-|-(latin-ext|vietnamese)-|\/[JQK][CDHS]-.*\.png$/;

const isOneOf = (others, file) => others.some((other) => file.startsWith(`assets/${other}-`));

/** The other game's screens are not fetched, nor are the other languages. */
export const isFetchedAt =
  (game, language = 'en-GB') =>
  (file) =>
    !NOT_FETCHED.test(file) &&
    !isOneOf(
      [...GAMES, ...LANGUAGES].filter((each) => each !== game && each !== language),
      file,
    );

export const isFetchedBeforeABet = isFetchedAt('blackjack');
