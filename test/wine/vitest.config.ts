// The unit tests that meet a disk, a socket or a thread, run on Windows' Node and SQLite.
import { globSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import everywhere from '../../vitest.config.ts';
import { winePool } from './pool.ts';

const files = globSync([
  'test/{storage,sync,workers}/**/*.test.ts',
  'test/{app,files}/*.test.ts',
  'test/{app,network}/laptops/*.test.ts',
  'test/app/staff/wire.test.ts',
  'test/simulation/soak-evenings.test.ts',
]);

/** Replacing a module needs Vitest's own loader, which gives Linux's paths. */
const replacesModules = (file) => /vi\.(mock|hoisted)\(/.test(readFileSync(file, 'utf8'));

export default defineConfig({
  test: {
    ...everywhere.test,
    projects: undefined,
    include: files.filter((file) => !replacesModules(file)),
    pool: winePool,
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});
