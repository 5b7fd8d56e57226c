import { expect, test } from 'vitest';
import { connected, serving } from '../../support/phone-server.ts';

test('a trip is timed to whatever is connected, and lost if that does not answer', async () => {
  const { server, address } = await serving();
  expect(await server.timeTrip()).toBeNull();
  const browser = await connected(address);
  expect(await server.timeTrip()).toEqual({ ms: expect.any(Number), isOwnBrowser: true });
  browser.socket.off('echo');
  expect(await server.timeTrip()).toEqual({ ms: null, isOwnBrowser: true });
});

// Only Linux has a second loopback address to call from.
test.runIf(process.platform === 'linux')(
  'a phone goes before the laptop’s own browser',
  async () => {
    const { server, address } = await serving();
    await connected(address, { localAddress: '127.0.0.2' });
    await connected(address);
    expect(await server.timeTrip()).toEqual({ ms: expect.any(Number), isOwnBrowser: false });
  },
);
