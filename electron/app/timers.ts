/** A test gives a clock of its own in its place. */
export type After = (ms: number, work: () => void) => void;

/** It keeps no process alive. With no time to wait, it waits only for the work in hand. */
export const runAfter: After = (ms, work) => {
  if (ms > 0) setTimeout(work, ms).unref();
  else setImmediate(work);
};
