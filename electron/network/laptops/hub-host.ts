import type { LaptopEvents, Roster } from '../../contract/laptops/laptop-network.ts';
import { adaptersInUse, listeningHost } from '../adapters.ts';
import { listen } from '../port.ts';
import { advertise } from './discovery.ts';
import { HubServer, type HubState } from './hub-server.ts';
import type { FormChecks, Relay } from './relay.ts';
import { BASE_PORT } from './wire.ts';

export const portOf = ({ port, paired, self }: Roster): number =>
  port ?? BASE_PORT + (paired.find(({ id }) => id === self)?.number ?? 1);

/** Listens and advertises while this laptop is the hub, and follows a change of address. */
export class HubHost {
  readonly #newServer: () => HubServer;
  #listener: { hub: HubServer; host: string; port: number } | null = null;
  #advert: { content: string; stop: (() => Promise<void>) | null } | null = null;
  #adapter: string | undefined;
  /** The last advert could not be started. */
  isUnannounced = false;

  constructor(state: () => HubState, checks: FormChecks, events: LaptopEvents) {
    this.#newServer = () => new HubServer(state, checks, events);
  }

  get relay(): Relay | undefined {
    return this.#listener?.hub.relay;
  }

  /** Other laptops reach the hub at this address. */
  get address(): string | null {
    const [adapter] = adaptersInUse(this.#adapter);
    return this.#listener && adapter ? `${adapter.address}:${this.#listener.port}` : null;
  }

  /** This laptop reaches its own hub at this address. */
  get ownAddress(): string | null {
    const { host, port } = this.#listener ?? {};
    return host ? `${host === '0.0.0.0' ? '127.0.0.1' : host}:${port}` : null;
  }

  /** One call must finish before the next is made. */
  async follow(roster: Roster): Promise<void> {
    const host = listeningHost((this.#adapter = roster.adapter));
    if (host !== this.#listener?.host) await this.stop();
    if (host && !this.#listener) {
      const hub = this.#newServer();
      this.#listener = { hub, host, port: await listen(hub.server, host, portOf(roster)) };
    }
    const content = JSON.stringify([roster.title, adaptersInUse(roster.adapter)]);
    if (!this.#listener || content === this.#advert?.content) return;
    await this.#advert?.stop?.();
    const stop = await advertise(roster, this.#listener.port);
    this.isUnannounced = !stop;
    this.#advert = { content, stop };
  }

  async stop(): Promise<void> {
    const [listener, advert] = [this.#listener, this.#advert];
    this.#listener = this.#advert = null;
    await Promise.all([listener?.hub.close(), advert?.stop?.()]);
  }
}
