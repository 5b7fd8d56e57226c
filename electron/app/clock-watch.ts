/** A smaller jump is only the two clocks' own disagreement: macOS counts its uptime in seconds. */
const SLACK_MS = 3000;

/**
 * Notices when the computer's clock is set, by comparing it with the time since the computer was switched on.
 * The function that this gives says how far the clock has jumped since its last call: negative if back.
 */
export function watchClock(now: () => number, uptime: () => number): () => number {
  let bootTime = now() - uptime();
  return () => {
    const jump = now() - uptime() - bootTime;
    bootTime += jump;
    return Math.abs(jump) > SLACK_MS ? Math.round(jump) : 0;
  };
}
