// The files of the phones' built page.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export const pageFilesIn = (folder) => [
  'index.html',
  ...readdirSync(join(folder, 'assets'))
    .filter((file) => !file.endsWith('.gz'))
    .map((file) => `assets/${file}`),
];

/**
 * A browser takes one format of a typeface, and other alphabets only for a name that needs them.
 * A court card's picture is fetched only when that card is dealt, and no bet waits for it.
 */
export const isFetchedBeforeABet = (file) =>
  !/\.woff$|-(latin-ext|vietnamese)-|\/[JQK][CDHS]-.*\.png$/.test(file);
