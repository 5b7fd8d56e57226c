import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './folder.ts';

/** A folder laid out as the build's pages are, for the phones' server. */
export function builtPages() {
  const built = scratchFolder();
  for (const [folder, file] of [
    ['phone', 'index.html'],
    ['dealer', 'index.html'],
    ['assets', 'a.js'],
  ]) {
    mkdirSync(join(built, folder));
    writeFileSync(join(built, folder, file), folder);
  }
  return built;
}
