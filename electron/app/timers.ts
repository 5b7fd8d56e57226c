/** The app sets its timers through this function, so that a test can give it a clock of its own. */
export type After = (ms: number, work: () => void) => void;

/** The timer keeps no process alive. With no time to wait, it waits only for the work in hand. */
export const runAfter: After = (ms, work) => {
  if (ms > 0) setTimeout(work, ms).unref();
  else setImmediate(work);
};
