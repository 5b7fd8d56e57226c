// The rules that every screen of a phone's page keeps, at every size that it is made for.
import { expect } from './fixtures.ts';

export const PHONE_SIZES = [
  { name: 'phone', width: 390, height: 844 },
  { name: 'small', width: 320, height: 480 },
  { name: 'landscape', width: 667, height: 320 },
  { name: 'tablet', width: 768, height: 1024 },
  { name: 'large-text', width: 390, height: 664, text: '200%' },
];

export async function resizePhone(phone, { width, height, text = '' }) {
  await phone.setViewportSize({ width, height });
  await phone.evaluate(async (size) => {
    document.documentElement.style.fontSize = size;
    await document.fonts.ready;
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  }, text);
}

/** Runs in the page. */
export function findMisfits(mayScroll) {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => getComputedStyle(each).visibility === 'visible',
    );
  const [tab] = shown('main > *');
  const scrolls = !mayScroll && tab.scrollHeight > tab.clientHeight;
  const misfits = [
    scrolls && 'The tab scrolls',
    tab.scrollWidth > tab.clientWidth && 'The tab is too wide',
  ];
  for (const control of shown('button, input')) {
    const { width, height, left, right, top, bottom } = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent.trim();
    const isOffScreen =
      left < 0 || right > innerWidth || (!mayScroll && (top < 0 || bottom > innerHeight));
    misfits.push(
      Math.min(width, height) < 47.9 && `${name} is ${width} by ${height}`,
      isOffScreen && `${name} is off the screen`,
      control.matches('button') &&
        control.scrollWidth > control.clientWidth + 1 &&
        `${name} spills out of its button`,
    );
  }
  return misfits.filter(Boolean);
}

/** Only the tabs that are for reading `mayScroll`. */
export async function expectToFit(phone, { mayScroll = false } = {}) {
  for (const size of PHONE_SIZES) {
    await resizePhone(phone, size);
    await expect
      .poll(() => phone.evaluate(findMisfits, mayScroll), { message: size.name, timeout: 3000 })
      .toEqual([]);
  }
  await resizePhone(phone, PHONE_SIZES[0]);
}
