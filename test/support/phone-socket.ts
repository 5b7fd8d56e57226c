// A phone without its page. It seals and unseals with the page's own code.
import { EventEmitter } from 'node:events';
import { io } from 'socket.io-client';
import { withRoomChanges } from '../../electron/contract/crowd/room-changes.ts';
import { Line } from '../../renderer/handheld/line.ts';

/** `options` are Socket.IO's. Every method that asks the laptop rejects if the connection ends first. */
export function phoneSocket(address, options) {
  const socket = io(address, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  const views = new EventEmitter();
  socket.on('views', (changes) => {
    if (changes) views.emit('room', (phone.room = withRoomChanges(phone.room, changes)));
  });
  const line = new Line(socket, (view) => views.emit('own', (phone.own = view)));
  const sourceOf = (event) => (event === 'room' || event === 'own' ? views : socket);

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
    on: (event, listener) => void sourceOf(event).on(event, listener),
    next: (event) => new Promise((resolve) => sourceOf(event).once(event, resolve)),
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
