import { setTimeout as after } from 'node:timers/promises';

/** Since the epoch, so that threads and pages can compare their times. */
export const now = () => performance.timeOrigin + performance.now();

/** The figure that this share of them do not exceed. */
export const quantile = (figures, share) =>
  figures.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * figures.length) - 1)];

export const median = (figures) => quantile(figures, 0.5);

export const atMost = (limit, figure, measure) => ({
  measure,
  figure,
  target: `at most ${limit}`,
  met: figure <= limit,
});

export const atLeast = (limit, figure, measure) => ({
  measure,
  figure,
  target: `at least ${limit}`,
  met: figure >= limit,
});

/** One figure as a multiple of another, with both in the words. */
export const timesAtMost = (limit, measure, ours, theirs, unit) =>
  atMost(
    limit,
    ours / theirs,
    `${measure}: ${ours.toFixed(0)} against ${theirs.toFixed(0)} ${unit}`,
  );

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function until(isSo, ms = 120_000) {
  const signal = AbortSignal.timeout(ms);
  while (!(await isSo())) await after(1, null, { signal });
}
