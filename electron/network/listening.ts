import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

/** On any free port if another program has the one that is wanted. Gives the port. */
export async function listen(server: Server, host: string, wanted: number): Promise<number> {
  await once(server.listen(wanted, host), 'listening').catch(() =>
    once(server.listen(0, host), 'listening'),
  );
  return (server.address() as AddressInfo).port;
}

/** Counts what one sender sends. Gives `false` for whatever is past the limit in any one second. */
export function rateLimit(perSecond: number): () => boolean {
  let [since, count] = [-Infinity, 0];
  return () => {
    if (performance.now() - since >= 1000) [since, count] = [performance.now(), 0];
    return ++count <= perSecond;
  };
}

/** So that whoever causes the lines cannot fill the log with them. */
export function sparingly(warn: (line: string) => void): (line: string) => void {
  const isAllowed = rateLimit(10);
  return (line) => void (isAllowed() && warn(line));
}
