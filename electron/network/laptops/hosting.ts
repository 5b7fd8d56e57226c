import type { LaptopEvents, Roster } from '../../contract/laptops/laptop-network.ts';
import { adaptersInUse, listeningHost } from '../adapters.ts';
import { listen } from '../listening.ts';
import { advertise } from './discovery.ts';
import { HubServer, type HubState } from './hub-server.ts';
import type { Forms, Relay } from './relay.ts';
import { BASE_PORT } from './wire.ts';

export const portOf = ({ port, paired, self }: Roster): number =>
  port ?? BASE_PORT + (paired.find(({ id }) => id === self)?.number ?? 1);

/** This laptop as the hub: listening, and saying so. It follows a change of address. */
export class Hosting {
  readonly #newServer: () => HubServer;
  #listening: { readonly hub: HubServer; readonly host: string; readonly port: number } | null =
    null;
  #advertised = { what: '', stop: async (): Promise<void> => undefined };
  #adapter: string | undefined;
  /** Other laptops cannot find it by its name. */
  isUnannounced = false;

  constructor(state: () => HubState, forms: Forms, events: LaptopEvents) {
    this.#newServer = () => new HubServer(state, forms, events);
  }

  get relay(): Relay | undefined {
    return this.#listening?.hub.relay;
  }

  /** As other laptops reach it. */
  get address(): string | null {
    const [adapter] = adaptersInUse(this.#adapter);
    return this.#listening && adapter ? `${adapter.address}:${this.#listening.port}` : null;
  }

  /** As this laptop reaches it. */
  get ownAddress(): string | null {
    const { host, port } = this.#listening ?? {};
    return host ? `${host === '0.0.0.0' ? '127.0.0.1' : host}:${port}` : null;
  }

  /** Not to be called again until it has finished. */
  async follow(roster: Roster): Promise<void> {
    const host = listeningHost((this.#adapter = roster.adapter));
    if (host !== this.#listening?.host) await this.stop();
    if (host && !this.#listening) {
      const hub = this.#newServer();
      this.#listening = { hub, host, port: await listen(hub.server, host, portOf(roster)) };
    }
    const what = JSON.stringify([roster.title, adaptersInUse(roster.adapter)]);
    if (!this.#listening || what === this.#advertised.what) return;
    await this.#advertised.stop();
    const stop = await advertise(roster, this.#listening.port);
    this.isUnannounced = !stop;
    this.#advertised = { what, stop: stop ?? (async () => undefined) };
  }

  async stop(): Promise<void> {
    const [listening, { stop }] = [this.#listening, this.#advertised];
    [this.#listening, this.#advertised] = [null, { what: '', stop: async () => undefined }];
    await Promise.all([listening?.hub.close(), stop()]);
  }
}
