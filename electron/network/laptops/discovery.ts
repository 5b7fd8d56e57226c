// Finding hubs by multicast DNS. Where a router passes none, a typed address does as well.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Roster } from '../../contract/laptops/laptop-network.ts';
import type { NearbyEvening } from '../../contract/laptops/views.ts';
import { adaptersInUse, isLoopback } from '../adapters.ts';

const TYPE = 'seven-boxes';
const MULTICAST_DNS_PORT = 5353;
/** A hub answers the same question at most once a second. */
const BROWSING_MS = 1300;

const outwardAdapters = (chosen: string | undefined): ReturnType<typeof adaptersInUse> =>
  adaptersInUse(chosen).filter(({ address }) => !isLoopback(address));

/** Checks that the port can be shared. If it cannot, the libraries fail in a way that ends the process. */
export async function canDiscover(port = MULTICAST_DNS_PORT): Promise<boolean> {
  const socket = createSocket({ type: 'udp4', reuseAddr: true });
  const isFree = await once(socket.bind(port), 'listening').then(
    () => true,
    () => false,
  );
  await once(socket.close(), 'close');
  return isFree;
}

export const NO_DISCOVERY =
  'Another program keeps laptops from finding this one by its name, so type its address.';

/** Gives a function that stops the advert, or `null` if the advert could not be started. */
export async function advertise(
  roster: Roster,
  port: number,
): Promise<(() => Promise<void>) | null> {
  const { adapter, self, evening, title } = roster;
  if (outwardAdapters(adapter).length === 0) return async () => undefined;
  if (!(await canDiscover())) return null;
  const { default: ciao } = await import('@homebridge/ciao');
  const responder = ciao.getResponder({ interface: adapter, disableIpv6: true });
  const name = `seven-boxes-${self.slice(0, 8)}`;
  const service = responder.createService({ name, type: TYPE, port, txt: { evening, title } });
  service.advertise().catch(() => undefined);
  return () => responder.shutdown();
}

export interface FoundHub extends NearbyEvening {
  readonly evening: string;
}

/** Asks on each adapter, since a laptop may be on a VPN or a cable as well as the room's Wi-Fi. */
export async function browse(chosen: string | undefined): Promise<FoundHub[]> {
  const adapters = outwardAdapters(chosen);
  if (adapters.length === 0 || !(await canDiscover())) return [];
  const { Bonjour } = await import('bonjour-service');
  const found = new Map<string, FoundHub>();
  const browsers = adapters.map(({ address }) => {
    const bonjour = new Bonjour({ interface: address, bind: '0.0.0.0' } as object, () => undefined);
    bonjour.find({ type: TYPE }, ({ name, referer, port, txt }) => {
      const { evening, title } = (txt ?? {}) as Record<string, unknown>;
      if (referer && typeof evening === 'string' && typeof title === 'string')
        found.set(name, { evening, title, address: `${referer.address}:${port}` });
    });
    return bonjour;
  });
  await sleep(BROWSING_MS);
  for (const bonjour of browsers) bonjour.destroy();
  return [...found.values()];
}
