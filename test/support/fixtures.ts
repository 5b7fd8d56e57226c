import { expect, test as base } from '@playwright/test';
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
export { cardsIn, upload } from './app.ts';
