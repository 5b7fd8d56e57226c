import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

/** Listens on the wanted port, or on any free one if another program has it. Gives the port. */
export async function listen(server: Server, host: string, wanted: number): Promise<number> {
  await once(server.listen(wanted, host), 'listening').catch(() =>
    once(server.listen(0, host), 'listening'),
  );
  return (server.address() as AddressInfo).port;
}
