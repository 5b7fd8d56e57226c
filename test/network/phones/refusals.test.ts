import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { adapters, isLoopback } from '../../../electron/network/adapters.ts';
import { LIMITS } from '../../../electron/network/phones/limits.ts';
import { PhoneServer } from '../../../electron/network/phones/phone-server.ts';
import { builtPages } from '../../support/built-pages.ts';
import { freePort } from '../../support/network.ts';
import { phoneSocket } from '../../support/phone-socket.ts';

const { name: adapter } = adapters().find(({ address }) => isLoopback(address));

async function serving() {
  const [heard, warned, port] = [[], [], await freePort()];
  const server = new PhoneServer(builtPages(), {
    heard: (all) =>
      all.map(({ request }) => (request && heard.push(request), { ok: true, value: null })),
    warn: (line) => warned.push(line),
  });
  onTestFinished(() => server.stop());
  const report = () => server.listen({ adapter, phonePort: port });
  const { address } = await report();
  async function status(path, headers) {
    const [response] = await once(
      get({ host: '127.0.0.1', port, path, headers, agent: false }),
      'response',
    );
    return response.resume().statusCode;
  }
  return { server, address, port, heard, warned, report, status };
}

async function connected(address, options) {
  const phone = phoneSocket(address, options);
  await phone.next('connect');
  return phone;
}

/** The laptop's own address has no limits. macOS has no other on its loopback. */
const ELSEWHERE = { localAddress: '127.0.0.2' };
const fromElsewhere = test.runIf(process.platform !== 'darwin');

test('it serves the phones’ page and its parts, and nothing else', async () => {
  const { status } = await serving();
  const paths = ['/', '/assets/a.js', '/dealer/index.html', '/assets/../dealer/index.html'];
  expect(await Promise.all(paths.map(async (path) => (await status(path)) === 200))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('it says whether a phone has got through', async () => {
  const { address, report } = await serving();
  expect((await report()).reach).toBe('this-laptop-only');
  await connected(address);
  expect((await report()).reach).toBe('reached');
});

test.each([{ host: 'example.com' }, { origin: 'http://example.com' }, { origin: 'null' }])(
  '%o is refused the page and the socket',
  async (extraHeaders) => {
    const { address, status, warned } = await serving();
    expect(await status('/', extraHeaders)).toBe(403);
    await phoneSocket(address, { extraHeaders }).next('connect_error');
    expect(warned[0]).toContain('wrong Host or Origin');
  },
);

test.each([
  ['a dealer’s command', { type: 'top-up', amount: 500 }],
  ['a field that names a guest', { type: 'queue', join: true, guest: 'Ada' }],
  ['a box that there is not', { type: 'back', table: 1, box: 8 }],
  ['no request', 'hello'],
  ['too much', { type: 'name', name: 'a'.repeat(LIMITS.messageBytes) }],
])('%s ends that phone’s connection, and no other', async (_, request) => {
  const { address, heard, warned } = await serving();
  const [bad, good] = [await connected(address), await connected(address)];
  bad.socket.emit('request', request, () => {});
  await bad.next('disconnect');
  expect((await good.send('hello', { secret: null })).ok).toBe(true);
  expect(heard).toEqual([{ type: 'hello', secret: null }]);
  expect(warned).toEqual([expect.stringContaining('malformed')]);
});

test('a flood of taps is cut off', async () => {
  const { address, heard, warned } = await serving();
  const [bad, good] = [await connected(address), await connected(address)];
  for (let tap = 0; tap < 1000; tap++)
    bad.socket.emit('request', { type: 'back', table: 1, box: 1 }, () => {});
  await bad.next('disconnect');
  await good.send('hello', { secret: null });
  expect(heard.length).toBeLessThan(100);
  expect(warned[0]).toContain('too many messages');
});

fromElsewhere('one address has only so many connections', async () => {
  const { port, warned } = await serving();
  const sockets = Array.from({ length: LIMITS.connectionsEach + 1 }, () =>
    connect({ port, host: '127.0.0.1', ...ELSEWHERE })
      .on('error', () => {})
      .resume(),
  );
  await Promise.race(
    sockets.map((socket) => new Promise((closed) => socket.once('close', closed))),
  );
  expect(warned).toEqual([expect.stringContaining('too many connections')]);
});

fromElsewhere('one address has only so many names', async () => {
  const { address } = await serving();
  const accepted = [];
  for (let name = 0; name <= LIMITS.namesEach; name++) {
    const { send, socket } = await connected(address, ELSEWHERE);
    accepted.push((await send('name', { name: 'Jo' })).ok);
    socket.close();
  }
  expect(accepted.indexOf(false)).toBe(LIMITS.namesEach);
});

test('one phone too many is refused', async () => {
  const { address, warned } = await serving();
  const { phones } = LIMITS;
  onTestFinished(() => (LIMITS.phones = phones));
  LIMITS.phones = 1;
  await connected(address);
  await phoneSocket(address).next('connect_error');
  expect(warned).toEqual([expect.stringContaining('one phone too many')]);
});
