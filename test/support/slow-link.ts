/* eslint-disable no-restricted-globals -- The delay is what is being imitated. */
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const PACKET_BYTES = 1400;
/** More than any call's answer, so it is a link that carries the evening. */
const LONG_BYTES = 50_000;

/** A way to a port on loopback, with the speed and delay of poor Wi-Fi. Its connections share the speed. */
async function slowLink(to, { bitsASecond, delayMs }) {
  const [host, port] = to.split(':');
  const sockets = new Set();
  const carried = { bytes: 0, longConnections: 0 };

  function carry(from, into, line) {
    const arriving = [];
    let timer = null;
    function deliver() {
      while (arriving[0]?.at <= performance.now()) arriving.shift().arrive();
      timer =
        arriving.length > 0
          ? setTimeout(deliver, Math.max(0, arriving[0].at - performance.now()))
          : null;
    }
    function send(bytes, arrive) {
      line.freeAt = Math.max(line.freeAt, performance.now()) + (8000 * bytes) / bitsASecond;
      arriving.push({ at: line.freeAt + delayMs, arrive });
      timer ??= setTimeout(deliver, delayMs);
    }
    sockets.add(from);
    from
      .on('data', (data) => {
        carried.bytes += data.length;
        for (let at = 0; at < data.length; at += PACKET_BYTES) {
          const packet = data.subarray(at, at + PACKET_BYTES);
          send(packet.length, () => into.write(packet));
        }
      })
      .on('error', () => {})
      .on('close', () => send(0, () => into.end()));
  }

  const [up, down] = [{ freeAt: 0 }, { freeAt: 0 }];
  const server = createServer((near) => {
    const far = connect(Number(port), host);
    let bytes = 0;
    far.on('data', ({ length }) => {
      if (bytes < LONG_BYTES && (bytes += length) >= LONG_BYTES) carried.longConnections++;
    });
    carry(near, far, up);
    carry(far, near, down);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${server.address().port}`,
    carried,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Whoever joins this hub next is told to reach it that way. */
export async function behindPoorWifi({ address, app: { writer } }) {
  const link = await slowLink(address, { bitsASecond: 1_000_000, delayMs: 200 });
  writer.applyOwn({
    type: 'learn-address',
    laptop: writer.evening.ownLaptop.id,
    address: link.address,
  });
  return link;
}
