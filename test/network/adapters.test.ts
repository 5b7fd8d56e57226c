import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { adapters, rankAdapters } from '../../electron/network/adapters.ts';

const namesOf = (all) =>
  rankAdapters(all.map(([name, address, mac]) => ({ name, address, mac }))).map(({ name }) => name);

test('the room’s Wi-Fi is ranked before a VPN, a virtual adapter and the laptop itself', () => {
  const all = Object.entries({
    lo: '127.0.0.1',
    'vEthernet (WSL)': '192.168.112.1',
    utun3: '10.8.0.2',
    Ethernet: '169.254.3.4',
    en1: '10.0.0.7',
    'Wi-Fi': '192.168.8.10',
  });
  expect(namesOf(all)).toEqual(['Wi-Fi', 'en1', 'Ethernet', 'vEthernet (WSL)', 'utun3', 'lo']);
});

test.each([
  ['192.168.56.1', undefined],
  ['192.168.99.1', '0a:00:27:00:00:0c'],
  ['192.168.174.1', '00:50:56:c0:00:08'],
])(
  'a virtual machine’s adapter at %s is not taken for the room’s, whatever its name',
  (address, mac) => {
    expect(
      namesOf([
        ['Ethernet 2', address, mac],
        ['Wi-Fi', '10.0.0.7', '3c:22:fb:01:02:03'],
      ])[0],
    ).toBe('Wi-Fi');
  },
);

test('the system is not asked for its adapters at every request, but a change is seen', () => {
  const asked = vi.spyOn(os, 'networkInterfaces');
  const now = vi.spyOn(performance, 'now').mockReturnValue(1e9);
  syncBuiltinESMExports();
  onTestFinished(() => (vi.restoreAllMocks(), syncBuiltinESMExports()));
  for (let request = 0; request < 100; request++) adapters();
  expect(asked).toHaveBeenCalledTimes(1);

  asked.mockReturnValue({ en0: [{ family: 'IPv4', address: '10.0.0.9' }] });
  now.mockReturnValue(1e9 + 3000);
  expect(adapters()).toMatchObject([{ name: 'en0', address: '10.0.0.9' }]);
});
