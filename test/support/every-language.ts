// Takes a screen through every language and the made-up one, where it stands, since a launch for each would be slow.
import { join } from 'node:path';
import { BRITISH_ENGLISH, LANGUAGES } from '../../electron/contract/languages.ts';
import { expect } from './fixtures.ts';
import { buildMadeUpCopy, STANDS_IN_FOR } from './made-up-build.ts';
import { missedAmong, phrasesShown, typedIn } from './missed-phrases.ts';
import { test as base } from './phones.ts';
import { changeLanguage } from './room-language.ts';

/** Its app can speak the made-up language, and `app.typed` gathers what the scene's people have typed. */
export const test = base.extend({
  app: async ({ app }, use, { project, parallelIndex }) => {
    app.root = join(project.outputDir, `made-up-${parallelIndex}`);
    await buildMadeUpCopy(app.root);
    app.typed = new Set();
    const prepare = app.prepare.bind(app);
    app.prepare = (scene) =>
      prepare((casino) => {
        const apply = casino.apply.bind(casino);
        casino.apply = (command) => {
          for (const text of typedIn(command)) app.typed.add(text);
          return apply(command);
        };
        scene(casino);
      });
    await use(app);
  },
});

export const MADE_UP = 'made-up';

/** A failure is soft, so that one run tells of every language. */
export const expectNone = (find, message) =>
  expect.configure({ soft: true }).poll(find, { message, timeout: 4000 }).toEqual([]);

/** Calls `check` in each language but the room's own, British English, in which it leaves `page`. */
export async function inOtherLanguages(
  app,
  page,
  check,
  change = (language) => changeLanguage(app, language, page),
) {
  for (const language of LANGUAGES.filter((each) => each !== BRITISH_ENGLISH)) {
    await change(language);
    await check(language);
  }
  await page.evaluate(() => (globalThis.isMadeUp = true));
  await change(STANDS_IN_FOR);
  await check(MADE_UP);
  const phrases = await page.evaluate(phrasesShown);
  expect.soft(missedAmong(phrases, app.typed), 'not translated').toEqual([]);
  await page.evaluate(() => (globalThis.isMadeUp = false));
  await change(BRITISH_ENGLISH);
}
