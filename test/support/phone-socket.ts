// A phone without its page.
import { io } from 'socket.io-client';

export function phoneSocket(address, options) {
  const socket = io(address, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  const next = (event) => new Promise((resolve) => socket.once(event, resolve));
  return {
    socket,
    next,
    send: (type, fields) => socket.emitWithAck('request', { type, ...fields }),
  };
}
