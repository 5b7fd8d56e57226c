// Messages of the app's sizes, to as many phones, from a Socket.IO server that does nothing else.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as after } from 'node:timers/promises';
import { Server } from 'socket.io';
import { Session } from '../../electron/contract/crowd/sealing.ts';
import { threadOfPhones } from './crowd.ts';
import { now } from './figures.ts';

/** Each of `rounds` has the views that a phone was left with in the app. Gives the waits. */
export async function barePhones(rounds) {
  const session = new Session('laptop', 'code', { phone: '', laptop: '' });
  const [request, reply] = ['request', 'reply'].map((kind) => session.seal(kind, '{}'));
  const web = createServer().listen(0, '127.0.0.1');
  await once(web, 'listening');
  const server = new Server(web, { transports: ['websocket'] });
  let sealed;
  server.on('connection', (socket) =>
    socket.on('request', (_, answer) => {
      socket.emit('own', sealed);
      answer(reply);
    }),
  );
  const { worker, service: phones } = threadOfPhones(
    'bare-phones-thread.ts',
    `http://127.0.0.1:${web.address().port}`,
  );

  async function waitsFor(event, send) {
    await after(300);
    const start = now();
    send();
    return (await phones.untilAllHave(event)).map((at) => at - start);
  }

  await phones.join();
  const waits = [];
  // The first round is played twice, since it is not counted in the app either.
  for (const { room, own } of [rounds[0], ...rounds]) {
    sealed = session.seal('view', JSON.stringify(own));
    waits.push({
      stakes: await phones.bet(request),
      decisions: await waitsFor('room', () => server.emit('room', room)),
      results: await waitsFor('own', () => {
        server.emit('room', room);
        for (const socket of server.sockets.sockets.values()) socket.emit('own', sealed);
      }),
    });
  }
  await worker.terminate();
  await server.close();
  return waits.slice(1);
}
