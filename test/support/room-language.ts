import { expect } from './fixtures.ts';

/** As the host would, at any moment. Resolves once `pages` have been drawn in it. */
export async function changeLanguage(app, language, ...pages) {
  expect(await app.send({ type: 'change-settings', settings: { language } })).toMatchObject({
    ok: true,
  });
  for (const page of pages) await drawnIn(page, language);
}

export async function drawnIn(page, language) {
  await page.locator(`html[lang=${language}]`).waitFor({ state: 'attached', timeout: 15_000 });
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
}

/** Wraps `phoneAt`, for phones whose owners prefer these languages. */
export const preferring = (languages, phoneAt) => async (address, size) => {
  const phone = await phoneAt('about:blank', size);
  await phone.addInitScript((preferred) => {
    Object.defineProperties(navigator, {
      languages: { value: preferred },
      language: { value: preferred[0] },
    });
  }, languages);
  await phone.goto(address);
  return phone;
};

/** We have no Japanese, so such a phone is in the room's language. */
export const followingTheRoom = (phoneAt) => preferring(['ja'], phoneAt);
