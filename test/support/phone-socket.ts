// A phone without its page. It seals and unseals with the page's own code.
import { EventEmitter, once } from 'node:events';
import { io } from 'socket.io-client';
import { Line } from '../../renderer/handheld/line.ts';

/** `options` are Socket.IO's. Every method that asks the laptop rejects if the connection ends first. */
export function phoneSocket(address, options) {
  const socket = io(address, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  const ownViews = new EventEmitter();
  const line = new Line(socket, (view) => ownViews.emit('own', (phone.own = view)));
  socket.on('room', (view) => (phone.room = view));

  async function sendUnder(code, request) {
    if (!socket.connected) await phone.next('connect');
    const greeted = await line.greet(code);
    const reply = greeted.ok ? await line.request(request) : greeted;
    if (reply.ok) phone.code = code;
    return reply;
  }

  const phone = {
    socket,
    line,
    room: null,
    own: null,
    code: null,
    /** Listens for one of Socket.IO's events, for `room`, or for `own`, which comes unsealed. */
    on: (event, listener) => void (event === 'own' ? ownViews : socket).on(event, listener),
    next: (event) =>
      event === 'own'
        ? once(ownViews, event).then(([view]) => view)
        : new Promise((resolve) => socket.once(event, resolve)),
    joinByCode: (code) => sendUnder(code, { type: 'arrive' }),
    async joinByName(name) {
      if (!socket.connected) await phone.next('connect');
      const agreed = await line.agreeCode();
      return agreed.ok ? sendUnder(agreed.code, { type: 'name', name }) : agreed;
    },
    send: (type, fields) => line.request({ type, ...fields }),
    follow: (table) => void socket.emit('follow', table),
    close: () => void socket.close(),
  };
  return phone;
}
