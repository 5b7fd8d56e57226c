import { onBeforeUnmount, watchEffect } from 'vue';
import type { Coaching } from '../../../electron/contract/app-status.ts';

const RING = `
  z-index: 1;
  outline: 0.35rem solid var(--coach-lit);
  outline-offset: 0.2rem;
  box-shadow: 0 0 0 0.2rem var(--coach), 0 0 1.6rem 0.8rem var(--coach-lit);`;

/**
 * The ring round the next button is a style rule, so that the table need know nothing of practice:
 * a button only has to be named for its command.
 */
export function useNextButtonRing(next: () => Pick<Coaching, 'command' | 'box'> | null): void {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [sheet];
  watchEffect(() => {
    const { command, box } = next() ?? {};
    const within = box ? `.boxes > :nth-child(${box})` : '.table';
    const button = `:is(${within}, ${within} *)[name='${command}']:enabled`;
    sheet.replaceSync(command ? `${button} { ${RING} }` : '');
  });
  onBeforeUnmount(() => (document.adoptedStyleSheets = []));
}
