import { defineConfig } from '@playwright/test';

// A test needs the displays and the keyboard to itself, so each worker takes one X server.
const servers = process.env.X_SERVERS?.split(' ');
const worker = Number(process.env.TEST_PARALLEL_INDEX ?? 0);
if (servers) process.env.DISPLAY = servers[worker % servers.length];

export default defineConfig({
  workers: servers?.length ?? 1,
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
