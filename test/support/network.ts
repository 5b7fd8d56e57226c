// The real network, on loopback and on ports of the test's own.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { NETWORK_FILE } from '../../electron/app/laptop-settings.ts';
import { isSoundUpdate, PAGE_NAME } from '../../electron/evening/updates.ts';
import { adapters, isLoopback } from '../../electron/network/adapters.ts';
import { Network } from '../../electron/network/laptops/network.ts';

/**
 * These ports lie below those that any system gives to outgoing connections, and each worker has its own.
 * So nothing takes a port between its being found free and its being listened on.
 */
const PORTS = { first: 11_000, each: 1000, workers: 20 };
const worker = Number(process.env.TEST_PARALLEL_INDEX ?? process.env.VITEST_POOL_ID ?? 0);
let tried = randomInt(PORTS.each);

export async function freePort() {
  const port = PORTS.first + (worker % PORTS.workers) * PORTS.each + (tried++ % PORTS.each);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (error.code !== 'EADDRINUSE' && error.code !== 'EACCES') throw error;
    return freePort();
  }
  await once(server.close(), 'close');
  return port;
}

/** Sets a data folder to "This laptop only", as a host can. Gives where it would listen as the hub. */
export async function keepToLoopback(folder, wanted) {
  const { name: adapter } = adapters().find(({ address }) => isLoopback(address));
  const [port, phonePort] = [wanted ?? (await freePort()), await freePort()];
  writeFileSync(join(folder, NETWORK_FILE), JSON.stringify({ adapter, port, phonePort }));
  return `127.0.0.1:${port}`;
}

/** For a `HeadlessApp`, in its own process. */
export const realNetwork = {
  uptime: () => performance.now(),
  laptopNetwork: (events) => new Network({ documentName: PAGE_NAME, isSoundUpdate }, events),
};

export function listensOn(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => (socket.destroy(), true),
    () => false,
  );
}

/** For an evening whose phones are on, in a test that is not about them. */
export const noPhones = () => ({
  listen: () => new Promise(() => {}),
  async addCodes() {},
  showRooms() {},
  showOwn() {},
  giveWay() {},
  async stop() {},
});
