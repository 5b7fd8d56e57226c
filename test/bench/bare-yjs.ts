// The yardstick for live laptops: the same texts, by Yjs and Hocuspocus alone, with no TLS and no database.
import { setTimeout as after } from 'node:timers/promises';
import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { Server } from '@hocuspocus/server';
import { WebSocket } from 'ws';
import { freePort } from '../support/network.ts';
import { quantile, until } from './figures.ts';
import { LAPTOPS } from './live-room.ts';

export async function bareYjs(texts, { results, apart }) {
  const port = await freePort();
  const server = new Server({ port, address: '127.0.0.1', quiet: true, stopOnSignals: false });
  await server.listen();
  const laptops = Array.from({ length: LAPTOPS }, () => {
    const socket = new HocuspocusProviderWebsocket({
      url: `ws://127.0.0.1:${port}`,
      WebSocketPolyfill: WebSocket,
    });
    const providers = Array.from(
      { length: LAPTOPS },
      (_, at) =>
        new HocuspocusProvider({ name: String(at), awareness: null, websocketProvider: socket }),
    );
    for (const provider of providers) provider.attach();
    return { socket, providers, lists: providers.map(({ document }) => document.getArray()) };
  });
  let sent = 0;
  const add = (at, count) => {
    const more = Array.from({ length: count }, () => texts[sent++ % texts.length]);
    laptops[at].lists[at].push(more);
  };
  const isLevel = () =>
    laptops.every(({ lists }) => lists.reduce((sum, { length }) => sum + length, 0) === sent);
  async function timed(work) {
    const start = performance.now();
    work();
    await until(isLevel);
    return performance.now() - start;
  }

  await timed(() => laptops.forEach((_, at) => add(at, Math.ceil(texts.length / LAPTOPS))));
  const times = [];
  for (let result = 0; result < results; result++) {
    times.push(await timed(() => add(result % LAPTOPS, 1)));
    await after(10);
  }
  // Or the server would unload them while every laptop is away.
  const kept = await Promise.all(
    laptops.map((_, at) => server.hocuspocus.openDirectConnection(String(at))),
  );
  for (const { socket } of laptops) socket.disconnect();
  await until(() => laptops.every(({ socket }) => socket.status === 'disconnected'));
  for (const at of laptops.keys()) for (let made = 0; made < apart; made++) add(at, 1);
  const heal = await timed(() => laptops.forEach(({ socket }) => socket.connect()));

  for (const { socket, providers } of laptops)
    for (const each of [...providers, socket]) each.destroy();
  for (const connection of kept) await connection.disconnect();
  await server.destroy();
  return { reach: quantile(times, 0.99), heal };
}
