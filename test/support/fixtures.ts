import { test as base, expect } from '@playwright/test';
import { App } from './app.ts';

export const test = base.extend({
  app: async ({ browserName: _ }, use) => {
    const app = new App();
    await use(app);
    await app.clearAway();
    expect(app.faults).toEqual([]);
  },
});

export { expect };
export { cardsIn } from './app.ts';
