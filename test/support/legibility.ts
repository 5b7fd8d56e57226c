// What makes a scene whole and readable from the back of the room.
import { expectNone, inOtherLanguages, MADE_UP } from './every-language.ts';
import { expect } from './fixtures.ts';
import { STANDS_IN_FOR } from './made-up-build.ts';
import { spills } from './spills.ts';

/** The first two are every shape, and the others only larger. */
const PROJECTORS = [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
  [3840, 2160],
];

/** Runs in the page. Gives a line for each thing that is cut off, or lies on another. */
export function blemishes({ apart, names }) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const called = (element) => element.ariaLabel ?? element.textContent.trim().slice(0, 30);
  const found = [];
  const parts = all(apart).map((element) => [element, element.getBoundingClientRect()]);
  if (parts.length < 2) found.push(`nothing to compare: ${apart}`);
  for (const [at, [element, a]] of parts.entries()) {
    if (
      a.left < -0.5 ||
      a.top < -0.5 ||
      a.right > innerWidth + 0.5 ||
      a.bottom > innerHeight + 0.5
    ) {
      found.push(`off the screen: ${called(element)}`);
    }
    for (const [other, b] of parts.slice(at + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) found.push(`${called(element)} overlaps ${called(other)}`);
    }
  }
  // A name may end in an ellipsis. A figure, or a word on a button, may not.
  for (const element of all('.fit').filter((each) => !each.closest(names))) {
    const lineLost = element.scrollHeight > 1.2 * element.clientHeight + 8;
    if (element.scrollWidth > element.clientWidth || lineLost)
      found.push(`cut off: ${called(element)}`);
  }
  // The felt's rules share one curve.
  const printed = all('svg.print text').map((text) => [text, text.getBoundingClientRect()]);
  const curveOf = (text) => text.querySelector('textPath')?.getAttribute('href');
  for (const [at, [text, a]] of printed.entries())
    for (const [other, b] of printed.slice(at + 1))
      if (curveOf(text) === curveOf(other) && a.right > b.left && b.right > a.left)
        found.push(`${called(text)} overlaps ${called(other)}`);
  return found;
}

/** Of nothing it would be Infinity, which passes any minimum. */
export function least(sizes) {
  expect(sizes).not.toEqual([]);
  return Math.min(...sizes);
}

/** The smallest type among these elements, in percent of the screen's height. */
export const smallestType = async (elements) =>
  least(
    await elements.evaluateAll((all) =>
      all.map((it) => (100 * parseFloat(getComputedStyle(it).fontSize)) / innerHeight),
    ),
  );

/**
 * Checks the projector's scene at every size, and in every language at each shape of screen.
 * The parts in `apart` must not touch, and only text in `names` may be cut short. `checkMore` is given the language.
 */
export async function expectWhole(app, { apart, names = '[dir=auto]', scene = '' }, checkMore) {
  const page = app.projector;
  for (const [at, [width, height]] of PROJECTORS.entries()) {
    await page.setViewportSize({ width, height });
    async function check(language) {
      await expectNone(
        async () => [
          ...(await page.evaluate(blemishes, { apart, names })),
          ...(await page.evaluate(spills, names)),
        ],
        `${scene} ${language}, ${width} wide`.trim(),
      );
      await checkMore?.(language);
    }
    await check('en-GB');
    if (at < 2) await inOtherLanguages(app, page, check);
  }
}

/** Stops the page's timers, so that a scene that turns or passes by itself stays as it is. */
export const holdStill = (page) =>
  page.evaluate(() => {
    for (let timer = window.setTimeout(() => null); timer > 0; timer--) clearTimeout(timer);
  });

/** The line that the dealer is given to say must be whole on the smallest laptop. */
export async function expectWholeCue({ dealer }, language) {
  const line = dealer.locator(
    `.cue .say[lang=${language === MADE_UP ? STANDS_IN_FOR : language}] .fit`,
  );
  const isCut = (it) =>
    it.scrollWidth > it.clientWidth || it.scrollHeight > 1.2 * it.clientHeight + 8;
  await expect
    .poll(() => line.evaluate(isCut), { message: `the autocue, ${language}` })
    .toBe(false);
}
