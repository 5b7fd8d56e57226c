import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { freshRandom, Session, tagOf } from '../../../electron/contract/crowd/sealing.ts';
import { LIMITS } from '../../../electron/network/phones/limits.ts';
import { ADA, BEN, connected, serving } from '../../support/phone-server.ts';
import { phoneSocket } from '../../support/phone-socket.ts';

const QUEUE = { type: 'queue', join: true };

/** Gives a phone whose messages the test seals and sends by hand. */
async function greeted(
  address,
  code = ADA,
  greeting = { random: freshRandom(), page: freshRandom() },
) {
  const { socket, next } = await connected(address);
  const { random } = await socket.emitWithAck('greet', { tag: tagOf(code), ...greeting });
  const session = new Session('phone', code, { phone: greeting.random, laptop: random });
  return {
    socket,
    greeting,
    random,
    seal: (request) => session.seal('request', JSON.stringify(request)),
    ask: (sealed) => socket.emitWithAck('request', sealed),
    async isCutOffBy(...message) {
      socket.emit(...message, () => {});
      await next('disconnect');
    },
  };
}

async function statusOf(port, path, headers) {
  const [response] = await once(
    get({ host: '127.0.0.1', port, path, headers, agent: false }),
    'response',
  );
  return response.resume().statusCode;
}

/** The laptop's own address has no limits. macOS has no other on its loopback. */
const ELSEWHERE = { localAddress: '127.0.0.2' };
const fromElsewhere = test.runIf(process.platform !== 'darwin');

test('it serves the phones’ page and its parts, and nothing else', async () => {
  const { port } = await serving();
  for (const path of ['/', '/assets/a.js', '/staff', '/Staff/', '/staff/assets/b.js', '/screen'])
    expect(await statusOf(port, path)).toBe(200);
  for (const path of [
    '/dealer/index.html',
    '/assets/dealer.js',
    '/assets/../../renderer/dealer/index.html',
  ])
    expect(await statusOf(port, path)).toBeGreaterThanOrEqual(400);
});

test('a request for an impossible part of a file is given the whole', async () => {
  const { port } = await serving();
  expect(await statusOf(port, '/assets/a.js', { range: 'bytes=5-2' })).toBe(200);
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
    const { address, port, warned } = await serving();
    expect(await statusOf(port, '/', extraHeaders)).toBe(403);
    await phoneSocket(address, { extraHeaders }).next('connect_error');
    expect(await statusOf(port, '/socket.io/?EIO=4&transport=polling', extraHeaders)).toBe(400);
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
  const { address, requests, warned } = await serving();
  const [bad, good] = [await greeted(address), await connected(address)];
  await bad.isCutOffBy('request', bad.seal(request));
  expect(await good.joinByCode(BEN)).toEqual({ ok: true });
  expect(requests()).toEqual([{ type: 'arrive' }]);
  expect(warned).toEqual([expect.stringContaining('malformed')]);
});

test.each([
  ['an unsealed request', 'request', QUEUE],
  ['text that is no seal', 'request', '!'],
  ['a greeting without a tag', 'greet', {}],
  ['a key that would give a known code', 'agree', '0'.repeat(64)],
  ['a table that there cannot be', 'follow', -1],
  ['an event that there is not', 'top-up', 500],
])('%s ends the connection', async (_, ...message) => {
  const { address, heard } = await serving();
  await (await greeted(address)).isCutOffBy(...message);
  await (await connected(address)).joinByCode(BEN);
  expect(heard.map(({ code }) => code)).toEqual([BEN]);
});

test.each([
  [
    'changed on its way',
    async (phone) => phone.seal(QUEUE).replace(/^./, (first) => (first === 'A' ? 'B' : 'A')),
  ],
  [
    'sealed by somebody who overheard the tag',
    async ({ greeting, random }) =>
      new Session('phone', BEN, { phone: greeting.random, laptop: random }).seal(
        'request',
        JSON.stringify(QUEUE),
      ),
  ],
  [
    'sealed with the laptop’s own key',
    async ({ greeting, random }) =>
      new Session('laptop', ADA, { phone: greeting.random, laptop: random }).seal(
        'request',
        JSON.stringify(QUEUE),
      ),
  ],
  ['sent before an earlier one', async (phone) => [phone.seal(QUEUE), phone.seal(QUEUE)][1]],
])('a request that was %s never reaches the app', async (_, forge) => {
  const { address, heard } = await serving();
  const phone = await greeted(address);
  await phone.isCutOffBy('request', await forge(phone));
  await (await connected(address)).joinByCode(BEN);
  expect(heard.map(({ code }) => code)).toEqual([BEN]);
});

test('a request cannot be replayed, on its own connection or with its greeting on another', async () => {
  const { address, requests } = await serving();
  const phone = await greeted(address);
  const sealed = phone.seal(QUEUE);
  await phone.ask(sealed);
  await (await greeted(address, ADA, phone.greeting)).isCutOffBy('request', sealed);
  expect(phone.socket.connected).toBe(true);
  await phone.isCutOffBy('request', sealed);
  await (await connected(address)).joinByCode(BEN);
  expect(requests()).toEqual([QUEUE, { type: 'arrive' }]);
});

test('a page’s new connection ends its old one, but not the guest’s other phone', async () => {
  const { address } = await serving();
  const [old, other] = [await greeted(address), await greeted(address)];
  for (const phone of [old, other]) await phone.ask(phone.seal(QUEUE));
  const ended = once(old.socket, 'disconnect');
  const fresh = await greeted(address, ADA, old.greeting);
  await Promise.all([fresh.ask(fresh.seal(QUEUE)), ended]);
  await other.ask(other.seal(QUEUE));
});

test('quick taps are told that they are too fast, and keep their connection', async () => {
  const { address, requests } = await serving();
  const phone = await connected(address);
  await phone.joinByCode(ADA);
  const replies = await Promise.all(
    Array.from({ length: 3 * LIMITS.messagesASecond }, () => phone.line.request(QUEUE)),
  );
  expect(replies).toContainEqual({ ok: false, why: 'too-fast' });
  expect(requests()).toHaveLength(1 + replies.filter(({ ok }) => ok).length);
  await expect
    .poll(() => phone.line.request(QUEUE), { interval: 200, timeout: 30_000 })
    .toEqual({ ok: true });
});

test('a flood is cut off', async () => {
  const { address, requests, warned } = await serving();
  const [bad, good] = [await greeted(address), await connected(address)];
  for (let tap = 0; tap < 1000; tap++) bad.socket.emit('request', bad.seal(QUEUE), () => {});
  await once(bad.socket, 'disconnect');
  await good.joinByCode(BEN);
  expect(requests().length).toBeLessThan(100);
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
  const { agreementsASecond } = LIMITS;
  onTestFinished(() => (LIMITS.agreementsASecond = agreementsASecond));
  LIMITS.agreementsASecond = Infinity;
  const { address } = await serving();
  const accepted = [];
  for (let name = 0; name <= LIMITS.namesEach; name++) {
    const { joinByName, socket } = await connected(address, ELSEWHERE);
    accepted.push((await joinByName('Jo')).ok);
    socket.close();
  }
  expect(accepted.indexOf(false)).toBe(LIMITS.namesEach);
});

fromElsewhere(
  'the app is told a phone’s address, and none for the laptop’s own browser',
  async () => {
    const { address, heard } = await serving();
    await (await connected(address, ELSEWHERE)).joinByCode(ADA);
    await (await connected(address, { transports: ['polling'] })).joinByCode(BEN);
    expect(heard.map((each) => each.address)).toEqual([ELSEWHERE.localAddress, null]);
  },
);

test('one phone too many is refused', async () => {
  const { address, warned } = await serving();
  const { phones } = LIMITS;
  onTestFinished(() => (LIMITS.phones = phones));
  LIMITS.phones = 1;
  await connected(address);
  await phoneSocket(address).next('connect_error');
  expect(warned).toEqual([expect.stringContaining('one phone too many')]);
});
