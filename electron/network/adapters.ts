import { networkInterfaces } from 'node:os';
import type { Adapter } from '../contract/laptops/views.ts';

const VIRTUAL =
  /^(vEthernet|docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|ppp|tailscale|zt)|vpn/i;
/** On Windows a virtual adapter may be just "Ethernet 2". VirtualBox, VMware and Parallels use these MACs. */
const VIRTUAL_MACS = /^(0a:00:27|00:50:56:c0|00:1c:42:00)/;
const VIRTUALBOX_HOST = '192.168.56.1';

/** Listing the adapters can be slow on Windows. */
const CACHE_MS = 2000;

/** Travel routers use the first range, and a VPN most often the second. */
const LIKELIEST_FIRST = [
  /^192\.168\./,
  /^10\./,
  /^172\.(1[6-9]|2\d|3[01])\./,
  /^(?!169\.254\.|127\.)/,
  /^169/,
  /./,
];

export const isLoopback = (address: string): boolean => address.startsWith('127.');

export const isVirtual = ({ name, address, mac = '' }: Adapter): boolean =>
  VIRTUAL.test(name) || VIRTUAL_MACS.test(mac) || address === VIRTUALBOX_HOST;

export function rankAdapters(adapters: readonly Adapter[]): Adapter[] {
  const rank = (adapter: Adapter): number =>
    LIKELIEST_FIRST.findIndex((range) => range.test(adapter.address)) +
    (isVirtual(adapter) || isLoopback(adapter.address) ? LIKELIEST_FIRST.length : 0);
  return adapters.toSorted((a, b) => rank(a) - rank(b));
}

let cache: { readonly at: number; readonly all: readonly Adapter[] } | undefined;

/** Lists the adapters that have an IPv4 address, the likeliest to reach the room first. */
export function adapters(): Adapter[] {
  if (!cache || performance.now() - cache.at > CACHE_MS) {
    const all = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family }) => family === 'IPv4')
        .map(({ address, mac }) => ({ name, address, mac })),
    );
    cache = { at: performance.now(), all };
  }
  return rankAdapters(cache.all);
}

/** Gives the host's chosen adapter, or all if none is chosen. A chosen one with no address is left out. */
export const adaptersInUse = (chosen: string | undefined): Adapter[] =>
  adapters().filter(({ name }) => chosen === undefined || name === chosen);

export const listeningHost = (chosen: string | undefined): string | undefined =>
  chosen === undefined ? '0.0.0.0' : adaptersInUse(chosen)[0]?.address;
