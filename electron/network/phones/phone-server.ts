import pLimit from 'p-limit';
import type {
  OwnViews,
  PhoneEvents,
  PhoneNetwork,
  Serving,
  Trip,
} from '../../contract/phone-network.ts';
import type { RoomView } from '../../contract/crowd/phone-views.ts';
import type { PhonesPage } from '../../contract/crowd/views.ts';
import type { NetworkChoices } from '../../contract/laptops/laptop-network.ts';
import { USUAL_PHONE_PORT } from '../../contract/limits.ts';
import { adaptersInUse, isLoopback, isVirtual, listeningHost } from '../adapters.ts';
import { listen } from '../port.ts';
import { limitWarnings } from '../rate-limit.ts';
import { KnownCodes } from './known-codes.ts';
import { LatestRooms } from './latest-rooms.ts';
import { servePage, type PageServer } from './page-server.ts';
import { Sockets } from './sockets.ts';

export class PhoneServer implements PhoneNetwork {
  readonly #pagesFolder: string;
  readonly #events: PhoneEvents;
  readonly #rooms = new LatestRooms();
  readonly #codes = new KnownCodes();
  readonly #runInTurn = pLimit(1);
  #serving: Serving | null = null;
  #listener: { page: PageServer; sockets: Sockets; host: string; port: number } | null = null;

  constructor(pagesFolder: string, events: PhoneEvents) {
    this.#pagesFolder = pagesFolder;
    this.#events = {
      heard: (all) => events.heard(all),
      heardStaff: (from) => events.heardStaff(from),
      warn: limitWarnings((line) => events.warn(line)),
    };
  }

  listen(
    { adapter: chosen, phonePort = USUAL_PHONE_PORT }: NetworkChoices,
    serving: Serving,
  ): Promise<Pick<PhonesPage, 'address' | 'reach'>> {
    this.#serving = serving;
    return this.#runInTurn(async () => {
      const host = listeningHost(chosen);
      if (host !== this.#listener?.host) await this.#close();
      if (host && !this.#listener) {
        const page = servePage(
          this.#pagesFolder,
          (id) => id === this.#serving?.evening,
          this.#events.warn,
        );
        const sockets = new Sockets(page, this.#events, { rooms: this.#rooms, codes: this.#codes });
        this.#listener = {
          page,
          sockets,
          host,
          port: await listen(page.web, host, phonePort),
        };
      }
      this.#listener?.sockets.serveGuests(serving.hasGuests);
      const [adapter] = adaptersInUse(chosen);
      if (!this.#listener || !adapter || (isLoopback(adapter.address) && !chosen))
        return { address: null, reach: 'no-network' } as const;
      const { page, sockets, port } = this.#listener;
      const address = `http://${adapter.address}:${port}/`;
      if (sockets.wasReached) return { address, reach: 'reached' } as const;
      if (isLoopback(adapter.address)) return { address, reach: 'this-laptop-only' } as const;
      if (page.wasFetched) return { address, reach: 'page-only' } as const;
      return { address, reach: isVirtual(adapter) ? 'virtual-adapter' : 'untried' } as const;
    });
  }

  async addCodes(codes: readonly string[]): Promise<void> {
    await this.#codes.add(codes);
    this.#listener?.sockets.inviteThoseNowKnown();
  }

  async showRooms(changed: readonly (readonly [number, RoomView])[]): Promise<void> {
    this.#rooms.update(changed);
    this.#listener?.sockets.showLatestRooms();
  }

  async showOwn(views: OwnViews): Promise<void> {
    for (const [connection, view] of views) this.#listener?.sockets.showOwn(connection, view);
  }

  async giveWay(): Promise<void> {
    this.#listener?.sockets.pause.begin();
  }

  async timeTrip(): Promise<Trip | null> {
    return this.#listener?.sockets.timeTrip() ?? null;
  }

  stop(): Promise<void> {
    return this.#runInTurn(() => this.#close());
  }

  async #close(): Promise<void> {
    const { page, sockets } = this.#listener ?? {};
    this.#listener = null;
    sockets?.close();
    page?.web.close().closeAllConnections();
  }
}
