import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { compileMessages } from './build/messages.mjs';

const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => `test/${file.replaceAll('\\', '/')}`);
/** These replace a module or a global, or the autocue's language, so each needs Vitest's loader and a process of its own. */
const MOCKS = /vi\.(mock|doMock|stub|hoisted)|faulty-disk|spyOn\(performance|dealer\/table\//;
const mocking = files.filter((file) => MOCKS.test(readFileSync(file, 'utf8')));

await compileMessages();

export default defineConfig({
  test: {
    setupFiles: ['test/support/english.ts'],
    tags: [
      { name: 'sampled', description: 'Takes a smaller sample unless SAMPLES=full.' },
      { name: 'slow', description: 'Left out of npm test.' },
    ],
    // The default keeps a core back, which on two cores is half of them.
    maxWorkers: '100%',
    // This only catches a hang; no test is judged by its speed.
    testTimeout: 300_000,
    projects: [
      {
        extends: true,
        // Node itself loads the app, and only once for each worker.
        test: {
          name: 'plain',
          include: files.filter((file) => !mocking.includes(file)),
          isolate: false,
          experimental: { viteModuleRunner: false, nodeLoader: false },
        },
      },
      { extends: true, test: { name: 'mocking', include: mocking } },
    ],
  },
});
