import { networkInterfaces } from 'node:os';
import type { Adapter } from '../contract/laptops/views.ts';

const VIRTUAL =
  /^(vEthernet|docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|ppp|tailscale|zt)|vpn/i;
/** On Windows a virtual machine's adapter may be just "Ethernet 2". These are VirtualBox's, VMware's and Parallels'. */
const HOSTS_MACHINES = /^(0a:00:27|00:50:56:c0|00:1c:42:00)/;
const VIRTUALBOX_HOST = '192.168.56.1';

/** Listing them can be slow on Windows. */
const KEPT_MS = 2000;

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

export const isVirtual = ({ name, address, mac = '' }: Adapter): boolean =>
  VIRTUAL.test(name) || HOSTS_MACHINES.test(mac) || address === VIRTUALBOX_HOST;

export function ranked(adapters: readonly Adapter[]): Adapter[] {
  const rank = (adapter: Adapter): number =>
    LIKELIEST_FIRST.findIndex((range) => range.test(adapter.address)) +
    (isVirtual(adapter) || isLoopback(adapter.address) ? LIKELIEST_FIRST.length : 0);
  return adapters.toSorted((a, b) => rank(a) - rank(b));
}

let listed: { readonly at: number; readonly all: readonly Adapter[] } | undefined;

/** Those with an IPv4 address, the likeliest to reach the room first. */
export function adapters(): Adapter[] {
  if (!listed || performance.now() - listed.at > KEPT_MS) {
    const all = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family }) => family === 'IPv4')
        .map(({ address, mac }) => ({ name, address, mac })),
    );
    listed = { at: performance.now(), all };
  }
  return ranked(listed.all);
}

/** The one that the host has chosen, or all of them. None, while the chosen one has no address. */
export const adaptersInUse = (chosen: string | undefined): Adapter[] =>
  adapters().filter(({ name }) => chosen === undefined || name === chosen);

/** What to listen on. */
export const listeningHost = (chosen: string | undefined): string | undefined =>
  chosen === undefined ? '0.0.0.0' : adaptersInUse(chosen)[0]?.address;
