// What the hub turns away. Each leaves the evening as it was, and a line in the log.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import * as Y from 'yjs';
import { greetingOf } from '../../../electron/app/laptops/greetings.ts';
import {
  callHub,
  LAPTOP,
  LIMITS,
  STRANGER,
  tlsOptionsFor,
} from '../../../electron/network/laptops/wire.ts';
import { hubWith, joined, laptop, level, until } from '../../support/live-apps.ts';

const party = (casino) => casino.open({ guests: ['Ada'] });
const stored = ({ app }) => app.writer.store.records.all(app.writer.evening.id).length;
const logged = (hub) => until(() => hub.logged.join('\n'));

describe('pairing', () => {
  const tries = (host, hub) => (code) =>
    host.refusal('join-evening', { address: hub.address, code, job: 'table' });

  test('a wrong code is refused, and after five not even the right one is taken', async () => {
    const [hub, host] = [await hubWith(party), await laptop()];
    await level(hub);
    const [right, before] = [await hub.code(), stored(hub)];
    const wrong = right.replace(/.$/, (digit) => (Number(digit) + 1) % 10);
    for (let count = 0; count < 5; count++)
      expect((await tries(host, hub)(wrong)).message).toBe(
        'That is not the code on the hub’s screen.',
      );
    expect((await tries(host, hub)(right)).message).toMatch('That code has run out.');
    expect([stored(hub), (await hub.ask('laptops')).code]).toEqual([before, null]);
    expect(hub.logged.filter((line) => line.startsWith('Refused 127.0.0.1'))).toHaveLength(6);

    await hub.does('show-code');
    const typed = {
      address: ` http://${hub.address}/`,
      code: (await hub.code()).replace(/^..../, '$& '),
      job: 'table',
    };
    await host.does('join-evening', typed);
  });

  test('a code lasts two minutes', async () => {
    const [hub, host] = [await hubWith(party), await laptop()];
    const [code, now] = [await hub.code(), performance.now.bind(performance)];
    const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + 120_000);
    onTestFinished(() => later.mockRestore());
    expect((await tries(host, hub)(code)).message).toMatch('That code has run out.');
  });

  test.for([
    ['0.9.0', 'this laptop'],
    ['1.10.0', 'the hub'],
  ])('a laptop of version %s is told to update %s', async ([version, which]) => {
    const [hub, host] = [await hubWith(party), await laptop()];
    await host.die();
    await Object.assign(host, { version }).launch();
    expect((await tries(host, hub)(await hub.code())).message).toBe(
      `This laptop has Seven Boxes ${version}, and the hub has 1.0.0. Update ${which}.`,
    );
  });
});

/** A hub, and the key of a laptop that joined it and is now off. */
async function paired() {
  const hub = await hubWith(party);
  const table = await joined(hub);
  const { id, live } = table.app.writer.evening;
  const as = { identity: LAPTOP + table.id, key: live.key };
  const greeting = { said: greetingOf(table.app, table.app.writer.evening) };
  await table.die();
  return { hub, as, greeting, url: `wss://${hub.address}/1.0.0/${id}` };
}

test('a stranger can neither connect nor join, and nor can a laptop that was removed', async () => {
  const { hub, as, greeting, url } = await paired();
  expect(await callHub(hub.address, as, '/hub', greeting)).toMatchObject({
    laptop: hub.id,
    answer: { verdict: 'connect' },
  });
  const before = stored(hub);
  await expect(callHub(hub.address, { ...as, key: '11'.repeat(32) }, '/hub')).rejects.toThrow();
  await logged(hub).toMatch('Refused a connection with no key');
  for (const path of ['/hub', '/join'])
    await expect(callHub(hub.address, STRANGER, path, { job: 'table' })).rejects.toThrow(
      'cannot be done from here',
    );
  await expect(
    callHub(hub.address, STRANGER, '/try', { proof: 'x'.repeat(LIMITS.callBytes) }),
  ).rejects.toThrow('too long');
  await expect(callHub(hub.address, STRANGER, '/try', { proof: 'x' })).rejects.toThrow(
    'did not understand',
  );
  await expect(once(new WebSocket(url, tlsOptionsFor(STRANGER)), 'open')).rejects.toThrow();
  const [host, port] = hub.address.split(':');
  await once(
    connect(Number(port), host)
      .on('error', () => {})
      .end('GET / HTTP/1.1\r\n\r\n')
      .resume(),
    'close',
  );
  expect(stored(hub)).toBe(before);

  await hub.does('remove-laptop', { laptop: greeting.said.laptop });
  expect((await callHub(hub.address, as, '/hub', greeting)).answer).toEqual({
    verdict: 'removed',
    erase: [],
  });
  await until(() => {
    const socket = new WebSocket(url, tlsOptionsFor(as));
    return once(socket, 'open').then(
      () => socket.terminate(),
      () => 'refused',
    );
  }).toBe('refused');
});

test('a paired laptop that sends what it should not is cut off', async () => {
  const { hub, as, url } = await paired();
  const before = stored(hub);
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  async function refusalOf(misbehave) {
    let socket;
    const opened = Promise.withResolvers();
    const websocketProvider = new HocuspocusProviderWebsocket({
      url,
      WebSocketPolyfill: class extends WebSocket {
        constructor(address) {
          socket = super(address, tlsOptionsFor(as)).on('error', () => {});
        }
      },
      onOpen: opened.resolve,
    });
    await opened.promise;
    hub.logged.length = 0;
    const closed = once(socket, 'close');
    const open = (name) => {
      const provider = new HocuspocusProvider({
        name,
        websocketProvider,
        awareness: null,
        document: Object.assign(new Y.Doc(), { clientID: 1 }),
      });
      onTestFinished(() => provider.destroy());
      provider.attach();
      return provider;
    };
    await misbehave(socket, open);
    await closed.catch(() => {});
    websocketProvider.destroy();
    await logged(hub).not.toBe('');
    return hub.logged[0].replace(/^Refused | from laptop 2$/g, '');
  }
  const own = () => `${randomUUID().slice(-12)}/0`;
  const [{ document: hubs }] = hub.app.laptops.link.log.pages();

  expect(await refusalOf((socket) => socket.send(Buffer.from([200, 200, 200])))).toBe(
    'a malformed message',
  );
  expect(await refusalOf((_, open) => open('../guests'))).toBe('a malformed message');
  expect(await refusalOf((_, open) => open('messages').sendStateless('{'))).toBe(
    'a malformed message',
  );
  expect(
    await refusalOf((_, open) => open(own()).document.getArray('updates').push(['{"records":7}'])),
  ).toBe('a malformed update');
  expect(
    await refusalOf(async (_, open) => {
      const { document } = open(hubs);
      document.clientID = 3;
      await until(() => document.getArray('updates').length).toBeGreaterThan(0);
      document.getArray('updates').delete(0);
    }),
  ).toBe('a malformed update');
  expect(await refusalOf((socket) => socket.send(Buffer.alloc(LIMITS.messageBytes + 1)))).toBe(
    'an oversized message',
  );
  expect(
    await refusalOf(async (socket, open) => {
      const provider = open('messages');
      await until(() => provider.isAuthenticated).toBe(true);
      // However slowly the hub gets through them, they all fall in one second of its clock.
      const still = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
      socket.once('close', () => still.mockRestore());
      for (let sent = 0; sent <= LIMITS.messagesASecond; sent++)
        provider.sendStateless(JSON.stringify({ to: randomUUID(), message: null }));
    }),
  ).toBe('too many messages');
  expect(stored(hub)).toBe(before);
});
