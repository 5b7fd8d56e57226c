// Socket.IO carries views out and requests in. Form and rate are checked here, but no rule is known.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Server, type Socket } from 'socket.io';
import type { PhoneEvents, Trip } from '../../contract/phone-network.ts';
import { tableNumber } from '../../contract/crowd/phone-requests.ts';
import type { RoomView } from '../../contract/crowd/phone-views.ts';
import type { EventsFromPhone, EventsToPhone } from '../../contract/crowd/phone-wire.ts';
import { rateLimit } from '../rate-limit.ts';
import { Batches } from './batches.ts';
import type { KnownCodes } from './known-codes.ts';
import type { LatestRooms } from './latest-rooms.ts';
import { LIMITS, WAIT_MS } from './limits.ts';
import type { PageServer, Visitor } from './page-server.ts';
import { PhoneLink } from './phone-link.ts';
import { Pause } from './pause.ts';
import { SendQueue, type Owed } from './send-queue.ts';

interface Phone {
  readonly socket: Socket<EventsFromPhone, EventsToPhone>;
  readonly link: PhoneLink;
  readonly isStaff: boolean;
  wantedTable: number;
  sentRoom: RoomView | null;
  /** The phone's own view, as JSON, until it has been sent. */
  unsentView: string | null;
  /** Each seals and sends a reply. */
  readonly unsentReplies: (() => void)[];
  /** The page and the code that it has last shown. */
  proof?: string;
}

/** The caller keeps these, so that they outlast a move to another address. */
export interface Served {
  readonly rooms: LatestRooms;
  readonly codes: KnownCodes;
}

export class Sockets {
  wasReached = false;
  readonly #io: Server<EventsFromPhone, EventsToPhone>;
  readonly #page: PageServer;
  readonly #events: PhoneEvents;
  readonly #served: Served;
  readonly #batches: Batches;
  readonly #phones = new Map<string, Phone>();
  readonly #byProof = new Map<string, Phone>();
  readonly #joining = new Map<string, Promise<unknown>>();
  /** A polling phone's first connection may have closed by the time that it speaks. */
  readonly #visitors = new WeakMap<IncomingMessage, Visitor | null>();

  readonly pause = new Pause();
  readonly #toGuests = new SendQueue<Phone>((phone) => this.#sendAllOwed(phone), this.pause);
  #hasGuests = true;

  constructor(page: PageServer, events: PhoneEvents, served: Served) {
    [this.#page, this.#events, this.#served] = [page, events, served];
    this.#batches = new Batches(events, this.pause);
    this.#io = new Server(page.web, {
      serveClient: false,
      maxHttpBufferSize: LIMITS.messageBytes,
      connectTimeout: WAIT_MS.idle,
      pingInterval: WAIT_MS.ping,
      pingTimeout: WAIT_MS.pong,
      // Sealed views do not compress, and trying would hold up a whole room's.
      httpCompression: false,
      allowRequest: (request, answer) => answer(null, this.#admit(request)),
    });
    // Socket.IO takes its requests, every poll among them, before the page's server sees them.
    this.#io.engine.use(
      (request: IncomingMessage, _: ServerResponse, next: (error?: Error) => void) =>
        next(page.refusalOf(request) ? new Error('Refused') : undefined),
    );
    this.#io.engine.on('connection', (connection: Socket['conn']) => {
      const visitor = this.#visitors.get(connection.request);
      if (!visitor) return;
      visitor.phones++;
      connection.once('close', () => visitor.phones--);
    });
    this.#io.on('connection', (socket) => this.#accept(socket));
  }

  /** A guest's phone that is turned away tries again by itself. */
  serveGuests(hasGuests: boolean): void {
    this.#hasGuests = hasGuests;
    if (hasGuests) return;
    this.#served.rooms.clear();
    for (const phone of this.#phones.values()) if (!phone.isStaff) this.#end(phone);
  }

  showLatestRooms(): void {
    for (const phone of this.#phones.values()) if (!phone.isStaff) this.#owe(phone, 'room');
  }

  showOwn(connection: string, json: string): void {
    const phone = this.#phones.get(connection);
    if (!phone) return;
    phone.unsentView = json;
    this.#owe(phone, 'own-view');
  }

  inviteThoseNowKnown(): void {
    for (const { socket, link } of this.#phones.values()) {
      if (!link.refusedTags.some((tag) => this.#served.codes.find(tag))) continue;
      link.refusedTags = [];
      socket.emit('greet-again');
    }
  }

  /** It is the way to the newest phone that is timed. This laptop's own browser counts only if there is none. */
  async timeTrip(): Promise<Trip | null> {
    const sockets = [...this.#phones.values()].map(({ socket }) => socket);
    const phone = sockets.findLast(({ request }) => this.#visitors.get(request));
    const socket = phone ?? sockets.at(-1);
    if (!socket) return null;
    const sentAt = performance.now();
    const ms = await socket
      .timeout(WAIT_MS.echo)
      .emitWithAck('echo')
      .then(
        () => performance.now() - sentAt,
        () => null,
      );
    return { ms, isOwnBrowser: !phone };
  }

  close(): void {
    // After `disconnectSockets` a phone would not try again, so the engine is closed instead.
    this.#io.engine.close();
  }

  #owe(phone: Phone, owed: Owed): void {
    if (phone.isStaff) this.#sendAllOwed(phone);
    else this.#toGuests.add(phone, owed);
  }

  /** A phone has its views before the reply to the request that changed them. */
  #sendAllOwed(phone: Phone): void {
    const { socket, link, isStaff, wantedTable, sentRoom, unsentView } = phone;
    const room = isStaff ? null : this.#served.rooms.newsFor(wantedTable, sentRoom);
    const own = unsentView === null ? null : link.sealView(unsentView);
    phone.sentRoom = room?.view ?? sentRoom;
    phone.unsentView = null;
    if (room || own) socket.emit('views', room?.changes ?? null, own);
    for (const send of phone.unsentReplies.splice(0)) send();
  }

  #admit(request: IncomingMessage): boolean {
    const visitor = this.#page.visitorOn(request.socket);
    const hasRoom =
      this.#io.engine.clientsCount < LIMITS.phones &&
      (visitor?.phones ?? 0) < LIMITS.connectionsEach;
    if (!hasRoom)
      this.#events.warn(`Refused one phone too many from ${request.socket.remoteAddress}`);
    this.#visitors.set(request, visitor);
    return hasRoom;
  }

  /** A bet that was held up on a page's old connection must not land after one that it has sent on its new one. */
  #noteProof(phone: Phone, proof: string): void {
    if (phone.proof) this.#byProof.delete(phone.proof);
    const earlier = this.#byProof.get(proof);
    if (earlier) this.#end(earlier);
    this.#byProof.set((phone.proof = proof), phone);
  }

  #end(phone: Phone): void {
    this.#forget(phone);
    phone.socket.conn.close(true);
  }

  #forget({ socket, link, proof }: Phone): void {
    if (!this.#phones.delete(socket.id)) return;
    if (proof) this.#byProof.delete(proof);
    link.leave();
  }

  #accept(socket: Phone['socket']): void {
    const { address, auth } = socket.handshake;
    const isStaff = auth.isStaff === true;
    if (!isStaff && !this.#hasGuests) return void socket.conn.close();
    const visitor = this.#visitors.get(socket.request) ?? null;
    const link = new PhoneLink({
      connection: socket.id,
      address: visitor && address,
      visitor,
      codes: this.#served.codes,
      batches: this.#batches,
      heardStaff: isStaff ? this.#events.heardStaff : null,
      joining: this.#joining,
      sendInTurn: (send) => {
        phone.unsentReplies.push(send);
        this.#owe(phone, 'reply');
      },
      onProof: (proof) => this.#noteProof(phone, proof),
    });
    const phone: Phone = {
      socket,
      link,
      isStaff,
      wantedTable: 0,
      sentRoom: null,
      unsentView: null,
      unsentReplies: [],
    };
    const [isWithinRate, isBelowFlood] = [
      rateLimit(LIMITS.messagesASecond),
      rateLimit(LIMITS.floodASecond),
    ];
    const refuse = (what: string): void => {
      if (this.#phones.has(socket.id)) this.#events.warn(`Refused ${what} from ${address}`);
      this.#end(phone);
    };
    this.wasReached = true;
    this.#phones.set(socket.id, phone);
    this.#sendAllOwed(phone);
    socket.conn.on('packet', () => isBelowFlood() || refuse('too many messages'));
    socket.onAny((event: unknown, raw: unknown, answer: unknown) => {
      if (!this.#phones.has(socket.id)) return;
      try {
        this.#hear(phone, { event, raw, answer }, !isWithinRate());
      } catch {
        refuse('a forged or malformed message');
      }
    });
    socket.on('disconnect', (reason) => {
      if (reason === 'transport error' || reason === 'parse error')
        this.#events.warn(
          `Dropped ${address}, for an oversized or malformed message or a broken link`,
        );
      this.#forget(phone);
    });
  }

  #hear(
    phone: Phone,
    { event, raw, answer }: Record<'event' | 'raw' | 'answer', unknown>,
    isTooFast: boolean,
  ): void {
    if (event === 'follow') {
      phone.wantedTable = tableNumber.parse(raw);
      // A choice that comes too fast is met with the next room view.
      if (!isTooFast) this.#owe(phone, 'reply');
      return;
    }
    if (typeof answer !== 'function') throw new Error('The message asks for no answer.');
    const reply = (value: unknown): void => void answer(value);
    if (event === 'request') phone.link.request(raw, isTooFast, reply);
    else if (event === 'greet') void phone.link.greet(raw, isTooFast).then(reply);
    else if (event === 'agree') reply(phone.link.agree(raw, isTooFast));
    else throw new Error('There is no such message.');
  }
}
