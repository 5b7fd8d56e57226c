import { defineConfig } from '@playwright/test';

export default defineConfig({
  // One at a time: the tests share a pair of displays, and the keyboard.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  outputDir: 'test-results/playwright',
  projects: [
    { name: 'e2e', testDir: 'test/e2e' },
    { name: 'packaged', testDir: 'test/packaged' },
    { name: 'screenshots', testDir: 'test/screenshots', testMatch: '*.shots.ts' },
  ],
});
