import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './folder.ts';

/** Lays out folders as the build does, and gives the one for the phones' server. */
export function builtPages() {
  const built = scratchFolder();
  for (const [folder, file] of [
    ['phone', 'index.html'],
    ['phone/assets', 'a.js'],
    ['renderer/dealer', 'index.html'],
    ['renderer/assets', 'dealer.js'],
  ]) {
    mkdirSync(join(built, folder), { recursive: true });
    writeFileSync(join(built, folder, file), folder);
  }
  return join(built, 'phone');
}
