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

/** In a page: notes when it was last clicked or typed in, when it last changed, and when that was drawn. */
function watchPage() {
  const times = (window.times = {});
  const note = (name, at = performance.now()) => (times[name] = performance.timeOrigin + at);
  for (const type of ['click', 'keydown'])
    addEventListener(type, ({ timeStamp }) => note('acted', timeStamp), true);
  new MutationObserver(() => {
    note('changed');
    requestAnimationFrame(() => scheduler.postTask(() => note('drawn')));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

/** In a page. A longer wait than half a second has a progress bar, so that much quiet without one is the end. */
function timesAtRest(start) {
  const { changed, drawn } = window.times;
  const isQuiet = performance.timeOrigin + performance.now() - changed > 500;
  const isBusy = document.querySelector('[role=progressbar]');
  return changed > start && drawn > changed && isQuiet && !isBusy && window.times;
}

async function untilDrawn(page, act) {
  const start = now();
  await act();
  const atRest = await page.waitForFunction(timesAtRest, start, { polling: 100 });
  const { acted = start, drawn } = await atRest.jsonValue();
  return drawn - acted;
}

export async function* screenWaits(app, { listed }) {
  const { dealer, projector } = app;
  for (const page of [dealer, projector]) await page.evaluate(watchPage);
  const open = (screen) => untilDrawn(dealer, () => app.tab(screen));
  for (const screen of SCREENS) yield [`the ${screen} screen`, await open(screen)];
  yield ['the running order', await untilDrawn(dealer, () => app.runningOrder())];
  yield ['the Guests screen', await open('Guests')];
  const search = dealer.getByLabel('Find a guest');
  yield ['a letter of a search', await untilDrawn(dealer, () => search.press(listed[0].name[0]))];
  yield ['the Prizes screen', await open('Prizes')];
  yield [
    'the awards',
    await untilDrawn(dealer, () => dealer.getByText('Awards', { exact: true }).click()),
  ];
  await app.tab('Table');
  for (const scene of ['leaderboard', 'phones', 'table'])
    yield [
      `the projector’s scene “${scene}”`,
      await untilDrawn(projector, () => app.does('change-show', { show: { scene } })),
    ];
}
