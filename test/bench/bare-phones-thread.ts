// The bare server's phones, which seal nothing.
import { setTimeout as after } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { io } from 'socket.io-client';
import { serve } from '../../electron/workers/rpc.ts';
import { PHONES, TAPPING_MS } from './crowd.ts';
import { now, until } from './figures.ts';

const sockets = [];
const arrivals = { room: [], own: [] };

function join() {
  const socket = io(workerData.address, { transports: ['websocket'], forceNew: true });
  for (const event of ['room', 'own']) socket.on(event, () => arrivals[event].push(now()));
  sockets.push(socket);
  return new Promise((resolve) => socket.once('connect', resolve));
}

serve({
  async join() {
    while (sockets.length < PHONES) await Promise.all(Array.from({ length: 50 }, join));
  },
  async bet(request) {
    const waits = await Promise.all(
      sockets.map(async (socket) => {
        const delay = Math.floor(Math.random() * TAPPING_MS);
        const due = now() + delay;
        await after(delay);
        await socket.emitWithAck('request', request);
        return now() - due;
      }),
    );
    [arrivals.room, arrivals.own] = [[], []];
    return waits;
  },
  async untilAllHave(event) {
    await until(() => arrivals[event].length >= PHONES, 10_000);
    return arrivals[event];
  },
});
