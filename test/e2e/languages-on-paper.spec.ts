import { extractText } from 'unpdf';
import { LANGUAGES } from '../../electron/contract/languages.ts';
import { MADE_UP, test } from '../support/every-language.ts';
import { expect } from '../support/fixtures.ts';
import { STANDS_IN_FOR } from '../support/made-up-build.ts';
import { missedAmong, phrasesShown } from '../support/missed-phrases.ts';
import { launchToPrint, PAPERS } from '../support/papers.ts';
import { changeLanguage } from '../support/room-language.ts';
import { spills } from '../support/spills.ts';

/** Runs in the main process. A paper's window is gone once it is printed, so it is read just before. */
function readEachPaper({ app }, reading) {
  app.on('web-contents-created', (_, page) => {
    const [run, print] = [page.executeJavaScript.bind(page), page.printToPDF.bind(page)];
    page.executeJavaScript = (script) => run(`window.isMadeUp = ${globalThis.isMadeUp}; ${script}`);
    page.printToPDF = async (options) => {
      globalThis.lastPaper = await run(reading);
      return print(options);
    };
  });
}

test('every paper holds its words in every language, and none is left in English @export', async ({
  app,
}) => {
  test.slow();
  const print = await launchToPrint(app);
  await app.electron.evaluate(
    readEachPaper,
    `({ phrases: (${phrasesShown})(), spilt: (${spills})('[dir=auto]'), lang: document.documentElement.lang })`,
  );
  for (const language of [...LANGUAGES, MADE_UP]) {
    const isMadeUp = language === MADE_UP;
    const setting = isMadeUp ? STANDS_IN_FOR : language;
    await app.electron.evaluate((_, is) => (globalThis.isMadeUp = is), isMadeUp);
    await changeLanguage(app, setting);
    for (const paper of PAPERS) {
      const { totalPages, text } = await extractText(await print(paper), { mergePages: true });
      const { phrases, spilt, lang } = await app.electron.evaluate(() => globalThis.lastPaper);
      const message = `${paper}, ${language}`;
      expect.soft({ lang, spilt }, message).toEqual({ lang: setting, spilt: [] });
      if (['strategy', 'table-sheet'].includes(paper)) expect.soft(totalPages, message).toBe(1);
      if (!isMadeUp) continue;
      expect.soft(missedAmong(phrases, app.typed), message).toEqual([]);
      // The pages' numbers are printed from outside the page.
      expect.soft(text, message).not.toMatch(/\d of \d/);
    }
  }
});
