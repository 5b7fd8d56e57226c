// The two windows: from a click or a key until the page has stopped changing.
import { now } from '../figures.ts';

const SCREENS = [
  'Door',
  'Cashier',
  'Donations',
  'History',
  'Settings',
  'Phones',
  'Staff',
  'Safety',
];

/** In a page. A longer wait than half a second has a progress bar, so that much quiet without one is the end. */
function watchChanges() {
  const clock = () => performance.timeOrigin + performance.now();
  window.actedAt = null;
  for (const type of ['click', 'keydown'])
    addEventListener(
      type,
      ({ timeStamp }) => (window.actedAt = performance.timeOrigin + timeStamp),
      true,
    );
  window.lastDrawn = new Promise((resolve) => {
    let drawn, quiet;
    const observer = new MutationObserver(() => {
      requestAnimationFrame(() => setTimeout(() => (drawn = clock())));
      clearTimeout(quiet);
      if (document.querySelector('[role=progressbar]')) return;
      quiet = setTimeout(() => (observer.disconnect(), resolve(drawn)), 500);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

async function untilDrawn(page, act) {
  await page.evaluate(watchChanges);
  const start = now();
  await act();
  const [drawn, acted] = await page.evaluate(async () => [await window.lastDrawn, window.actedAt]);
  return drawn - (acted ?? start);
}

export async function* screenWaits(app, { listed }) {
  const { dealer, projector } = app;
  const open = (screen) => untilDrawn(dealer, () => app.tab(screen));
  for (const screen of SCREENS) yield [`the ${screen} screen`, await open(screen)];
  yield ['the running order', await untilDrawn(dealer, () => app.runningOrder())];
  yield ['the Guests screen', await open('Guests')];
  const search = dealer.locator('main input').first();
  yield ['a letter of a search', await untilDrawn(dealer, () => search.press(listed[0].name[0]))];
  yield ['the Prizes screen', await open('Prizes')];
  yield [
    'the awards',
    await untilDrawn(dealer, () => dealer.getByText('Awards', { exact: true }).click()),
  ];
  await app.tab('Table');
  for (const scene of ['leaderboard', 'raised', 'table'])
    yield [
      `the projector’s scene “${scene}”`,
      await untilDrawn(projector, () => app.does('change-show', { show: { scene } })),
    ];
}
