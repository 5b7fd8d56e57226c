import { networkInterfaces } from 'node:os';
import type { Adapter } from '../contract/views/laptops.ts';

const VIRTUAL =
  /^(vEthernet|docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|ppp|tailscale|zt)|vpn/i;
/** Travel routers use the first, and a VPN most often the second. */
const LIKELIEST_FIRST = [
  /^192\.168\./,
  /^10\./,
  /^172\.(1[6-9]|2\d|3[01])\./,
  /^(?!169\.254\.|127\.)/,
  /^169/,
  /./,
];

export const isLoopback = (address: string): boolean => address.startsWith('127.');

export const isVirtual = ({ name }: Adapter): boolean => VIRTUAL.test(name);

export function ranked(adapters: readonly Adapter[]): Adapter[] {
  const rank = ({ name, address }: Adapter): number =>
    LIKELIEST_FIRST.findIndex((range) => range.test(address)) +
    (VIRTUAL.test(name) || isLoopback(address) ? LIKELIEST_FIRST.length : 0);
  return adapters.toSorted((a, b) => rank(a) - rank(b));
}

/** Those with an IPv4 address, the likeliest to reach the room first. */
export const adapters = (): Adapter[] =>
  ranked(
    Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
      addresses.filter(({ family }) => family === 'IPv4').map(({ address }) => ({ name, address })),
    ),
  );

/** The one that the host has chosen, or all of them. None, while the chosen one has no address. */
export const adaptersInUse = (chosen: string | undefined): Adapter[] =>
  adapters().filter(({ name }) => chosen === undefined || name === chosen);

/** What to listen on. */
export const listeningHost = (chosen: string | undefined): string | undefined =>
  chosen === undefined ? '0.0.0.0' : adaptersInUse(chosen)[0]?.address;
