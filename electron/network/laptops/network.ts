// This laptop on the network. The hub connects to its own server as any other laptop does.
import pLimit from 'p-limit';
import {
  outranks,
  type Hub,
  type LaptopEvents,
  type LaptopNetwork,
  type NetworkChoices,
  type Pairing,
  type Roster,
  type Stretch,
} from '../../contract/laptops/laptop-network.ts';
import type { NearbyEvening, NetworkReport } from '../../contract/laptops/views.ts';
import { isLoopback } from '../adapters.ts';
import { browse, NO_DISCOVERY } from './discovery.ts';
import { Documents } from './documents.ts';
import { Hosting, portOf } from './hosting.ts';
import { HubConnection } from './hub-connection.ts';
import type { AboutHub } from './hub-server.ts';
import { Code, pair } from './pairing.ts';
import type { Forms } from './relay.ts';
import {
  BASE_PORT,
  blockedTrouble,
  call,
  LAPTOP,
  pathOf,
  versionTrouble,
  type Credentials,
} from './wire.ts';

const LOOK_MS = 500;

/** Once the evening is closed, and a minute has passed with no news, only every so many looks are taken. */
const AFTER_THE_CLOSE = { eagerLooks: 120, every: 10 };

const typed = (address: string): string => address.replace(new RegExp(`:${BASE_PORT + 1}$`), '');

export class Network implements LaptopNetwork {
  readonly #events: LaptopEvents;
  readonly #documents: Documents;
  readonly #hosting: Hosting;
  readonly #inTurn = pLimit(1);
  readonly #timer = setInterval(() => this.#isLookDue() && this.#look(), LOOK_MS);
  /** Besides those that the laptops have given. */
  readonly #addresses = new Set<string>();
  #roster: Roster | null = null;
  /** The roster's, or a higher one for as long as this laptop is connected to it. */
  #hub: Hub = { laptop: '', generation: 0 };
  #connection: HubConnection | null = null;
  #connectedTo = '';
  #announced: string | null = null;
  #code: Code | null = null;
  #trouble: string | null = null;
  #looksWithNoNews = 0;
  #isBrowsing = false;
  #isStopped = false;

  constructor(forms: Forms, events: LaptopEvents) {
    this.#events = events;
    this.#documents = new Documents((stretch) => events.received(stretch));
    this.#hosting = new Hosting(
      () => ({ roster: this.#roster as Roster, code: this.#code }),
      forms,
      events,
    );
  }

  async takePart(roster: Roster): Promise<void> {
    [this.#roster, this.#looksWithNoNews] = [roster, 0];
    if (outranks(roster.hub, this.#hub) || roster.removed.includes(this.#hub.laptop))
      this.#hub = roster.hub;
    for (const laptop of roster.removed) this.#hosting.relay?.putOut(laptop);
    this.#look();
    await this.#inTurn(() => undefined);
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
    this.#code = await Code.make();
  }

  async report(): Promise<NetworkReport> {
    const { address } = this.#hosting;
    const isAlone = this.#isHub && (!address || (isLoopback(address) && !this.#roster?.adapter));
    return {
      address: address && !isAlone ? typed(address) : null,
      code: (this.#isHub && this.#code?.shown) || null,
      trouble: isAlone ? 'This laptop is on no network. Join the router’s Wi-Fi.' : this.#trouble,
      notice: this.#isHub && this.#hosting.isUnannounced ? NO_DISCOVERY : null,
    };
  }

  async nearby({ adapter }: NetworkChoices): Promise<NearbyEvening[]> {
    return (await browse(adapter)).map(({ title, address }) => ({
      title,
      address: typed(address),
    }));
  }

  pair(pairing: Pairing): Promise<unknown> {
    return pair(pairing);
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#isStopped = true;
    await this.#connection?.close();
    await this.#inTurn(() => this.#hosting.stop());
  }

  get #isHub(): boolean {
    return !this.#isStopped && this.#hub.laptop === this.#roster?.self;
  }

  #credentials({ self, key }: Roster): Credentials {
    return { identity: LAPTOP + self, key };
  }

  #isLookDue(): boolean {
    const looks = ++this.#looksWithNoNews;
    return (
      !this.#roster?.isClosed ||
      looks < AFTER_THE_CLOSE.eagerLooks ||
      looks % AFTER_THE_CLOSE.every === 0
    );
  }

  /** A hub looks too, while any laptop is missing: that one may have taken over. */
  #look(): void {
    const roster = this.#roster;
    if (!roster || this.#isStopped) return;
    if (this.#connectedTo !== this.#hub.laptop) this.#connection?.end();
    if (this.#inTurn.pendingCount === 0)
      this.#inTurn(() => this.#host(roster)).catch((error: unknown) =>
        this.#events.warn(`Could not listen: ${String(error)}`),
      );

    const sought = roster.paired.filter(({ id }) =>
      this.#isHub ? !this.#hosting.relay?.sockets.has(id) : !this.#connection,
    );
    const others = sought.filter(({ id }) => id !== roster.self);
    if (others.length === 0) return;
    const addresses = new Set([
      ...others.flatMap(({ address }) => address ?? []),
      ...this.#addresses,
    ]);
    for (const address of addresses) void this.#ask(address, roster);
    void this.#browse(roster);
  }

  async #host(roster: Roster): Promise<void> {
    if (!this.#isHub) return this.#hosting.stop();
    await this.#hosting.follow(roster);
    const { ownAddress, address } = this.#hosting;
    if (ownAddress && this.#isHub) this.#connect(ownAddress, roster);
    if (this.#announced && address) this.#announce(address);
  }

  async #browse(roster: Roster): Promise<void> {
    if (this.#isBrowsing) return;
    this.#isBrowsing = true;
    const found = await browse(roster.adapter).catch(() => []);
    this.#isBrowsing = false;
    for (const { evening, address } of found)
      if (evening === roster.evening) void this.#ask(address, roster);
  }

  async #ask(address: string, roster: Roster): Promise<void> {
    const asked = call<AboutHub>(address, this.#credentials(roster), '/hub', {
      said: roster.greeting,
    });
    const about = await asked.catch((error: unknown) => {
      if (!this.#connection)
        this.#trouble = blockedTrouble(error, process.platform) ?? this.#trouble;
    });
    if (
      !about ||
      this.#isStopped ||
      about.laptop === roster.self ||
      roster.removed.includes(about.laptop)
    )
      return;
    const isFollowed = (): boolean => !this.#isStopped && !outranks(this.#hub, about);
    const trouble = versionTrouble(roster.version, about.version);
    if (isFollowed()) this.#trouble = trouble;
    if (trouble || !(await this.#events.greeted(about.answer, isFollowed())) || !isFollowed())
      return;
    if (this.#connectedTo !== about.laptop) this.#connection?.end();
    this.#hub = { laptop: about.laptop, generation: about.generation };
    this.#connect(address, roster);
  }

  #connect(address: string, roster: Roster): void {
    if (this.#connection) return;
    this.#connectedTo = this.#hub.laptop;
    this.#connection = new HubConnection(
      { address, path: pathOf(roster), as: this.#credentials(roster) },
      this.#documents,
      {
        onOpen: (own) =>
          this.#announce((this.#isHub && this.#hosting.address) || `${own}:${portOf(roster)}`),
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
