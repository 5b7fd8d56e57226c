// This laptop on the network. The hub connects to its own server as any other laptop does.
import pLimit from 'p-limit';
import {
  outranks,
  type Hub,
  type LaptopEvents,
  type LaptopNetwork,
  type NetworkChoices,
  type Roster,
  type Stretch,
} from '../../contract/laptops/laptop-network.ts';
import type { NearbyEvening, NetworkReport } from '../../contract/laptops/views.ts';
import { isLoopback } from '../adapters.ts';
import { browse, NO_DISCOVERY } from './discovery.ts';
import { Documents } from './documents.ts';
import { HubConnection } from './hub-connection.ts';
import { HubHost, portOf } from './hub-host.ts';
import type { HubDescription } from './hub-server.ts';
import { HubCode, pair } from './pairing.ts';
import type { FormChecks } from './relay.ts';
import {
  BASE_PORT,
  blockedTrouble,
  callHub,
  LAPTOP,
  socketPathOf,
  versionTrouble,
  type Credentials,
} from './wire.ts';

const LOOK_MS = 500;

/** When a closed evening has had no news for a minute, the hub is looked for less often. */
const AFTER_THE_CLOSE = { eagerLooks: 120, every: 10 };

const withoutUsualPort = (address: string): string =>
  address.replace(new RegExp(`:${BASE_PORT + 1}$`), '');

const credentialsOf = ({ self, key }: Roster): Credentials => ({ identity: LAPTOP + self, key });

export class Network implements LaptopNetwork {
  readonly #events: LaptopEvents;
  readonly #documents: Documents;
  readonly #hubHost: HubHost;
  readonly #runInTurn = pLimit(1);
  readonly #timer = setInterval(() => this.#isLookDue() && this.#lookForHub(), LOOK_MS);
  /** The hub is sought at these addresses, as well as at those that the laptops have given. */
  readonly #addresses = new Set<string>();
  #roster: Roster | null = null;
  /** The hub is the roster's, or one that outranks it for as long as this laptop is connected to that one. */
  #hub: Hub = { laptop: '', generation: 0 };
  #connection: HubConnection | null = null;
  #connectedTo = '';
  #announced: string | null = null;
  #code: HubCode | null = null;
  #trouble: string | null = null;
  #looksWithNoNews = 0;
  #isBrowsing = false;
  #isStopped = false;

  constructor(checks: FormChecks, events: LaptopEvents) {
    this.#events = events;
    this.#documents = new Documents((stretch) => events.received(stretch));
    this.#hubHost = new HubHost(
      () => ({ roster: this.#roster as Roster, code: this.#code }),
      checks,
      events,
    );
  }

  async takePart(roster: Roster): Promise<void> {
    [this.#roster, this.#looksWithNoNews] = [roster, 0];
    if (outranks(roster.hub, this.#hub) || roster.removed.includes(this.#hub.laptop))
      this.#hub = roster.hub;
    for (const laptop of roster.removed) this.#hubHost.relay?.disconnect(laptop);
    this.#lookForHub();
    await this.#runInTurn(() => undefined);
  }

  async add(stretch: Stretch): Promise<void> {
    this.#documents.add(stretch);
  }

  async send(to: string | null, message: unknown): Promise<void> {
    this.#connection?.send(to, message);
  }

  async lookAt(address: string): Promise<void> {
    this.#addresses.add(address);
  }

  async showCode(): Promise<void> {
    this.#code = await HubCode.make();
  }

  async report(): Promise<NetworkReport> {
    const { address } = this.#hubHost;
    const isAlone = this.#isHub && (!address || (isLoopback(address) && !this.#roster?.adapter));
    return {
      address: address && !isAlone ? withoutUsualPort(address) : null,
      code: (this.#isHub && this.#code?.shown) || null,
      trouble: isAlone ? 'This laptop is on no network. Join the router’s Wi-Fi.' : this.#trouble,
      notice: this.#isHub && this.#hubHost.isUnannounced ? NO_DISCOVERY : null,
    };
  }

  async nearby({ adapter }: NetworkChoices): Promise<NearbyEvening[]> {
    return (await browse(adapter)).map(({ title, address }) => ({
      title,
      address: withoutUsualPort(address),
    }));
  }

  readonly pair = pair;

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#isStopped = true;
    await this.#connection?.close();
    await this.#runInTurn(() => this.#hubHost.stop());
  }

  get #isHub(): boolean {
    return !this.#isStopped && this.#hub.laptop === this.#roster?.self;
  }

  #isLookDue(): boolean {
    const looks = ++this.#looksWithNoNews;
    return (
      !this.#roster?.isClosed ||
      looks < AFTER_THE_CLOSE.eagerLooks ||
      looks % AFTER_THE_CLOSE.every === 0
    );
  }

  /** A hub looks too while any laptop is missing, since the missing laptop may have taken over. */
  #lookForHub(): void {
    const roster = this.#roster;
    if (!roster || this.#isStopped) return;
    if (this.#connectedTo !== this.#hub.laptop) this.#connection?.end();
    if (this.#runInTurn.pendingCount === 0)
      this.#runInTurn(() => this.#serveIfHub(roster)).catch((error: unknown) =>
        this.#events.warn(`Could not listen: ${String(error)}`),
      );

    const missingLaptops = roster.paired.filter(({ id }) =>
      this.#isHub ? !this.#hubHost.relay?.sockets.has(id) : !this.#connection,
    );
    const others = missingLaptops.filter(({ id }) => id !== roster.self);
    if (others.length === 0) return;
    const known = others.flatMap(({ address }) => address ?? []);
    for (const address of new Set([...known, ...this.#addresses]))
      void this.#askForHub(address, roster);
    void this.#browse(roster);
  }

  async #serveIfHub(roster: Roster): Promise<void> {
    if (!this.#isHub) return this.#hubHost.stop();
    await this.#hubHost.follow(roster);
    const { ownAddress, address } = this.#hubHost;
    if (ownAddress && this.#isHub) this.#connect(ownAddress, roster);
    if (this.#announced && address) this.#announce(address);
  }

  async #browse(roster: Roster): Promise<void> {
    if (this.#isBrowsing) return;
    this.#isBrowsing = true;
    const found = await browse(roster.adapter).catch(() => []);
    this.#isBrowsing = false;
    for (const { evening, address } of found)
      if (evening === roster.evening) void this.#askForHub(address, roster);
  }

  async #askForHub(address: string, roster: Roster): Promise<void> {
    const greeting = callHub<HubDescription>(address, credentialsOf(roster), '/hub', {
      said: roster.greeting,
    });
    const hub = await greeting.catch((error: unknown) => {
      if (!this.#connection)
        this.#trouble = blockedTrouble(error, process.platform) ?? this.#trouble;
    });
    if (!hub || this.#isStopped) return;
    if (hub.laptop === roster.self || roster.removed.includes(hub.laptop)) return;
    const mayFollow = (): boolean => !this.#isStopped && !outranks(this.#hub, hub);
    const trouble = versionTrouble(roster.version, hub.version);
    if (mayFollow()) this.#trouble = trouble;
    if (trouble || !(await this.#events.greeted(hub.answer, mayFollow())) || !mayFollow()) return;
    if (this.#connectedTo !== hub.laptop) this.#connection?.end();
    this.#hub = { laptop: hub.laptop, generation: hub.generation };
    this.#connect(address, roster);
  }

  #connect(address: string, roster: Roster): void {
    if (this.#connection) return;
    this.#connectedTo = this.#hub.laptop;
    this.#connection = new HubConnection(
      { address, path: socketPathOf(roster), as: credentialsOf(roster) },
      this.#documents,
      {
        onOpen: (own) =>
          this.#announce((this.#isHub && this.#hubHost.address) || `${own}:${portOf(roster)}`),
        onMessage: (from, message) => this.#events.heard(from, message),
        onClose: () => {
          this.#looksWithNoNews = 0;
          [this.#connection, this.#hub] = [null, (this.#roster ?? roster).hub];
          this.#announce(null);
        },
      },
    );
  }

  #announce(address: string | null): void {
    if (address !== this.#announced) this.#events.linked((this.#announced = address));
  }
}
