// What real rooms and real laptops do to a network.
import { createSocket } from 'node:dgram';
import { EventEmitter, once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { canDiscover } from '../../../electron/network/laptops/discovery.ts';
import { blockedTrouble, LIMITS, onSilence } from '../../../electron/network/laptops/wire.ts';
import { hubWith, laptop, level, until } from '../../support/live-apps.ts';
import { party } from '../../support/party.ts';
import { blackPng } from '../../support/pictures.ts';
import { behindPoorWifi } from '../../support/slow-link.ts';

test('a link that is slowly carrying one long message is alive, and one that carries nothing is not', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [socket, end] = [Object.assign(new EventEmitter(), { bytesRead: 0 }), vi.fn()];
  onSilence(socket, end);
  for (let second = 0; second < 60; second++) {
    socket.bytesRead++;
    vi.advanceTimersByTime(1000);
  }
  expect(end).not.toHaveBeenCalled();
  vi.advanceTimersByTime(LIMITS.silentSeconds * 1000);
  expect(end).toHaveBeenCalled();
});

test('a hub with no other laptop keeps its own link', { tags: ['slow'] }, async () => {
  const hub = await hubWith((casino) => casino.open({ guests: ['Ada'] }));
  await level(hub);
  const { statuses } = hub.app.laptops.link;
  const [cutOff, second] = [vi.spyOn(statuses, 'cutOff'), vi.spyOn(hub.app, 'publishStatus')];
  // Left to itself, Hocuspocus gives up on a quiet link after 30 to 33 seconds.
  await vi.waitFor(() => expect(second.mock.calls.length).toBeGreaterThan(36), {
    timeout: 120_000,
    interval: 500,
  });
  expect(cutOff).not.toHaveBeenCalled();
  await until(() => hub.view.linkLine.words).toBe('Everything is in.');
});

test('discovery is not started on a port that another program keeps to itself', async () => {
  const other = createSocket('udp4');
  await once(other.bind(0, '127.0.0.1'), 'listening');
  const { port } = other.address();
  expect(await canDiscover(port)).toBe(false);
  await once(other.close(), 'close');
});

test('a Mac that is denied the local network names its own setting', () => {
  expect(blockedTrouble({ code: 'EHOSTUNREACH' }, 'darwin')).toMatch(
    'This Mac may be keeping Seven Boxes off the network',
  );
  expect([
    blockedTrouble({ code: 'EHOSTUNREACH' }, 'win32'),
    blockedTrouble({ code: 'ECONNREFUSED' }, 'darwin'),
  ]).toEqual([null, null]);
});

test(
  'a laptop catches up through slow Wi-Fi, although that takes longer than a silent link is given',
  { tags: ['slow'] },
  async () => {
    const hub = await hubWith((casino) =>
      party(casino, { rounds: 20 }).send('add-logo', {
        of: 'event',
        png: blackPng(4, 2, 800_000),
        backing: 'dark',
      }),
    );
    await level(hub);
    const [link, desk] = [await behindPoorWifi(hub), await laptop()];
    onTestFinished(link.close);
    await desk.does('join-evening', { address: link.address, code: await hub.code(), job: 'desk' });
    await vi.waitFor(() => expect(desk.view.link).toBe('linked'), {
      timeout: 200_000,
      interval: 200,
    });
    expect(desk.totals(hub.evening.id)).toEqual(hub.totals(hub.evening.id));
    expect((8 * link.carried.bytes) / 1_000_000).toBeGreaterThan(LIMITS.silentSeconds);
  },
);
