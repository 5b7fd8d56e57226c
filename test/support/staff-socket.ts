// A staff device without its page. It seals and unseals with the page's own code.
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { io } from 'socket.io-client';
import { AS_STAFF } from '../../electron/contract/crowd/phone-wire.ts';
import { Line } from '../../renderer/handheld/line.ts';

/** `options` are Socket.IO's. Every method that asks the laptop rejects if the connection ends first. */
export function staffSocket(address, options) {
  const socket = io(address, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: AS_STAFF,
    ...options,
  });
  const views = new EventEmitter();
  const line = new Line(socket, (view) => views.emit('view', (device.view = view)));
  const connected = () => socket.connected || device.next('connect');

  async function sayUnder(key, message) {
    const greeted = await line.greet(key);
    const reply = greeted.ok ? await line.request(message) : greeted;
    if (reply.ok) device.key = key;
    return reply;
  }

  const device = {
    socket,
    line,
    /** `null` until the first view, and once the key has been ended. */
    view: null,
    key: null,
    /** Waits for one of Socket.IO's events, or for `view`, which comes unsealed. */
    next: (event) =>
      event === 'view'
        ? once(views, event).then(([view]) => view)
        : new Promise((resolve) => socket.once(event, resolve)),
    async join(invitation, name = '') {
      await connected();
      const agreed = await line.agreeCode();
      return agreed.ok ? sayUnder(agreed.code, { type: 'join', invitation, name }) : agreed;
    },
    async arrive(key) {
      await connected();
      return sayUnder(key, { type: 'arrive' });
    },
    say: (message) => line.request(message),
    /** A question, or a command that has its id. */
    send: (request, attempt) => line.request({ type: 'send', request, attempt }),
    /** A command, under a fresh id. */
    enter: (type, fields) => device.send({ type, id: randomUUID(), ...fields }, 1),
    close: () => void socket.close(),
  };
  return device;
}
