import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The time-out only catches a hang; no test is judged by its speed.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
});
