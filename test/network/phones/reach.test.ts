import { expect, onTestFinished, test, vi } from 'vitest';
import { adapters, isLoopback, isVirtual } from '../../../electron/network/adapters.ts';
import { PhoneServer } from '../../../electron/network/phones/phone-server.ts';
import { builtPages } from '../../support/built-pages.ts';
import { freePort } from '../../support/network.ts';

// The server stays on loopback, and takes it for the room's Wi-Fi.
vi.mock('../../../electron/network/adapters.ts', { spy: true });
const { name: loopback } = adapters().find(({ address }) => isLoopback(address));

async function reportingOn(adapter) {
  vi.mocked(isLoopback).mockReturnValue(false);
  const server = new PhoneServer(builtPages(), { heard: () => [], warn: () => {} });
  onTestFinished(() => server.stop());
  const phonePort = await freePort();
  return () => server.listen({ adapter, phonePort }, { evening: 'gala', hasGuests: true });
}

test('a phone that never came is told from one that got only the page', async () => {
  const report = await reportingOn(loopback);
  const { address, reach } = await report();
  expect(reach).toBe('untried');
  await (await fetch(address)).text();
  expect((await report()).reach).toBe('page-only');
});

test('a virtual adapter is named as the cause', async () => {
  const report = await reportingOn(loopback);
  vi.mocked(isVirtual).mockReturnValueOnce(true);
  expect((await report()).reach).toBe('virtual-adapter');
});

test('so is a chosen adapter that has no address', async () => {
  const report = await reportingOn('unplugged');
  expect(await report()).toEqual({ address: null, reach: 'no-network' });
});
