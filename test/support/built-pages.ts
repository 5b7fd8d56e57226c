import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './folder.ts';

/** Lays out folders as the build does. */
export function builtPages() {
  const built = scratchFolder();
  for (const [folder, file] of [
    ['phone', 'index.html'],
    ['phone/assets', 'a.js'],
    ['staff', 'index.html'],
    ['staff/assets', 'b.js'],
    ['screen', 'index.html'],
    ['screen/assets', 'c.js'],
    ['renderer/dealer', 'index.html'],
    ['renderer/assets', 'dealer.js'],
  ]) {
    mkdirSync(join(built, folder), { recursive: true });
    writeFileSync(join(built, folder, file), folder);
  }
  return built;
}
