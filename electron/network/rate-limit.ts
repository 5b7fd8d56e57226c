/** Counts what one sender sends. Gives `false` for whatever is past the limit in any one second. */
export function rateLimit(perSecond: number): () => boolean {
  let [since, count] = [-Infinity, 0];
  return () => {
    if (performance.now() - since >= 1000) [since, count] = [performance.now(), 0];
    return ++count <= perSecond;
  };
}

/** Warnings are rationed, so that whoever causes them cannot fill the log. */
export function limitWarnings(warn: (line: string) => void): (line: string) => void {
  const isAllowed = rateLimit(10);
  return (line) => void (isAllowed() && warn(line));
}
