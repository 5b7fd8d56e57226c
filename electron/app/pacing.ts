import type { After } from './timers.ts';

/** Gives a function that does the work at once, unless it was done in the last `ms`: then once, when they are up. */
export function paced(after: After, ms: number, work: () => void): () => void {
  let state: 'ready' | 'resting' | 'owed' = 'ready';
  return function ask(): void {
    if (state !== 'ready') return void (state = 'owed');
    state = 'resting';
    after(ms, () => {
      const isOwed = state === 'owed';
      state = 'ready';
      if (isOwed) ask();
    });
    work();
  };
}
