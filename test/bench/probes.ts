// These run in the pages, the same in Seven Boxes and in the bare app. Times are since the epoch, in ms.

/**
 * When the frame that shows `element` as it now stands reached the screen. Chromium reports that of
 * new text alone, so a full stop is put on the element, where it adds nothing to the area to be drawn.
 */
export function presented(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const stop = document.body.appendChild(document.createElement('span'));
  stop.textContent = '.';
  stop.setAttribute('elementtiming', 'stop');
  stop.style.cssText = `position: fixed; font-size: 9px; left: ${left + width / 2}px; top: ${top + height / 2}px`;
  return new Promise((resolve) => {
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      resolve(performance.timeOrigin + entries.getEntries()[0].renderTime);
      stop.remove();
    }).observe({ type: 'element' });
  });
}

export function shownAt(presented, selector) {
  return new Promise((resolve) => {
    function look() {
      const element = document.querySelector(selector);
      if (!element) return;
      observer.disconnect();
      resolve(presented(element));
    }
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true });
    look();
  });
}

/** Waits for the next press to change the page's words or cards: a button's own highlight does not count. */
export function lieInWait(presented) {
  addEventListener(
    'click',
    ({ timeStamp }) => (window.pressedAt = performance.timeOrigin + timeStamp),
    {
      capture: true,
      once: true,
    },
  );

  const before = window.dealersWork;
  window.changed = new Promise((resolve) => {
    new MutationObserver((changes, observer) => {
      if (before && window.dealersWork === before) return;
      observer.disconnect();
      const element = changes
        .map(({ target }) => (target instanceof Element ? target : target.parentElement))
        .find((each) => each?.checkVisibility());
      resolve(presented(element ?? document.body));
    }).observe(document.querySelector('main'), {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
}

/** Phones change both pages all the time, so this notes the parts of a view that only the dealer changes. */
export function followDealersWork() {
  (window.dealer ?? window.projector).watch((json) => {
    const view = JSON.parse(json);
    const { felt, round, spin } = view.evening ?? view;
    window.dealersWork = JSON.stringify(
      felt
        ? [felt.turn, felt.boxes.map(({ bet, toAct }) => [bet, toAct])]
        : spin
          ? [spin.phase, spin.boxes]
          : [round.phase, round.cards, round.dealer, round.groups, round.boxes],
    );
  });
}

/** In the projector's page: when the coming round's result is on the screen for all seven boxes. */
export function awaitResult(presented) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  window.resultShown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const paid = all('.box-rail .settled, .circle > b:not(.stake)');
      if (paid.length < 7) return;
      observer.disconnect();
      resolve(presented(paid.at(-1)));
    });
    observer.observe(document.querySelector('main'), {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
}

export async function spinBegins() {
  while (!document.querySelector('.ball')?.getAnimations().length)
    await new Promise(requestAnimationFrame);
  // Chromium 146 aborts the page if a trace starts while it hands an animation to the compositor.
  await document.querySelector('.ball').getAnimations()[0].ready;
}

export async function spinEnds() {
  await document.querySelector('.ball').getAnimations()[0].finished;
}

/** A page has no `main` while it fetches another game's screen. */
export const isStill = () =>
  Boolean(document.querySelector('main:not([aria-busy=true])')) &&
  document.getAnimations().length === 0;

/** A chip for each of seven boxes, the deal, and a hit or a stand at each. The bare app has only the first two, and only a room round has Hurry. */
export function nextButton(pressesThisRound) {
  const live = (name) => [...document.querySelectorAll(`[name=${name}]:enabled`)];
  const total = Number(document.querySelector('.lit .total')?.textContent);
  const chips = live('add-chip');
  const button =
    live('close-insurance')[0] ??
    live(total < 15 ? 'hit' : 'stand')[0] ??
    live('hurry')[0] ??
    (pressesThisRound === 7 ? live('deal')[0] : (chips[4 * (pressesThisRound % 8)] ?? chips[0]));
  const { left, top, width, height } = button.getBoundingClientRect();
  return { name: button.name, x: left + width / 2, y: top + height / 2 };
}

export function middleOf(selector) {
  const { left, top, width, height } = document.querySelector(selector).getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
