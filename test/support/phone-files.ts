// The files of the phones' built page.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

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

/** The other game's screens are not fetched. */
export const isFetchedAt = (game) => (file) =>
  !NOT_FETCHED.test(file) &&
  GAMES.every((other) => other === game || !file.startsWith(`assets/${other}-`));

export const isFetchedBeforeABet = isFetchedAt('blackjack');
