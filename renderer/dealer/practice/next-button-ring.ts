import { onBeforeUnmount, watchEffect } from 'vue';
import type { Coaching } from '../../../electron/contract/app-status.ts';
import { isOutside, pocketsOf, type Place } from '../../../electron/contract/roulette/rules.ts';

const cellsOf = (place: Place): readonly Place[] => (isOutside(place) ? [place] : pocketsOf(place));

const RING = `
  z-index: 1;
  outline: 0.35rem solid var(--coach-lit);
  outline-offset: 0.2rem;
  box-shadow: 0 0 0 0.2rem var(--coach), 0 0 1.6rem 0.8rem var(--coach-lit);`;

/**
 * The ring round the next button is a style rule, so that the table need know nothing of practice:
 * a button only has to be named for its command.
 */
export function useNextButtonRing(
  next: () => Pick<Coaching, 'command' | 'box' | 'on'> | null,
): void {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [sheet];
  watchEffect(() => {
    const { command, box, on } = next() ?? {};
    const within = box ? `.boxes > :nth-child(${box})` : '.table';
    const button = `:is(${within}, ${within} *)[name='${command}']:enabled`;
    // At roulette the ring passes from the box, once it is picked, to the cells that the chip is to cover.
    const cells = (on ? cellsOf(on) : []).map(
      (cell) => `.table:has(${within}.picked) [data-place='${cell}']`,
    );
    sheet.replaceSync(command ? `${[button, ...cells].join()} { ${RING} }` : '');
  });
  onBeforeUnmount(() => (document.adoptedStyleSheets = []));
}
