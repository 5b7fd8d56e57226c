/**
 * macOS gives its uptime in whole seconds, which is too coarse to pace phones or to measure a jump of the clock.
 * The process's timer is fine, but may stand still while the laptop sleeps. So the function that this gives runs
 * by the timer, and catches up whenever the system's uptime is ahead. All three are in milliseconds.
 */
export function fineUptime(systemUptime: () => number, timer: () => number): () => number {
  let lead = -Infinity;
  return () => {
    const [uptime, elapsed] = [systemUptime(), timer()];
    lead = Math.max(lead, uptime - elapsed);
    return elapsed + lead;
  };
}
