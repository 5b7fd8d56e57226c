// Socket.IO: views out, requests in. It checks their form and their rate, and knows no rule.
import { Server, type Socket } from 'socket.io';
import {
  phoneRequestSchema,
  type FromPhone,
  type PhoneEvents,
  type PhoneReply,
} from '../../contract/crowd/phone-network.ts';
import type { OwnView, RoomView } from '../../contract/crowd/views.ts';
import { rateLimit } from '../listening.ts';
import { LIMITS } from './limits.ts';
import { isOwnOrigin, type PageServer } from './page-server.ts';

const GATHER_MS = 40;

const refusal = (message: string): PhoneReply => ({
  ok: false,
  refusal: { code: 'over-the-limit', message },
});

export class Sockets {
  wasReached = false;
  readonly #io: Server;
  readonly #page: PageServer;
  readonly #events: PhoneEvents;
  readonly #rooms: Map<number, RoomView>;
  /** The table that each phone has asked for, and the one that it is shown. */
  readonly #following = new Map<Socket, { wanted: number; shown?: number }>();
  #gathered: (FromPhone & { answer?: (reply: PhoneReply) => void })[] = [];

  /** `rooms` outlast it, should it have to listen somewhere else. */
  constructor(page: PageServer, events: PhoneEvents, rooms: Map<number, RoomView>) {
    [this.#page, this.#events, this.#rooms] = [page, events, rooms];
    this.#io = new Server(page.web.server, {
      transports: ['websocket'],
      serveClient: false,
      maxHttpBufferSize: LIMITS.messageBytes,
      connectTimeout: 5000,
      pingInterval: 10_000,
      pingTimeout: 10_000,
      allowRequest: (request, answer) => {
        const [isOwn, hasRoom] = [
          isOwnOrigin(request),
          this.#io.engine.clientsCount < LIMITS.phones,
        ];
        const why = isOwn ? 'one phone too many' : 'a wrong Host or Origin';
        if (!isOwn || !hasRoom) events.warn(`Refused ${why} from ${request.socket.remoteAddress}`);
        answer(null, isOwn && hasRoom);
      },
    });
    this.#io.on('connection', (socket) => this.#accept(socket));
  }

  showRooms(changed: readonly (readonly [number, RoomView])[]): void {
    for (const [number, room] of changed) this.#io.to(String(number)).emit('room', room);
    for (const socket of this.#following.keys()) this.#place(socket);
  }

  showOwn(connection: string, view: OwnView): void {
    this.#io.sockets.sockets.get(connection)?.emit('own', view);
  }

  close(): void {
    // Not `disconnectSockets`, after which a phone would not try again.
    this.#io.engine.close();
  }

  #place(socket: Socket): void {
    const following = this.#following.get(socket);
    const number =
      following && this.#rooms.has(following.wanted)
        ? following.wanted
        : Math.min(...this.#rooms.keys());
    const room = this.#rooms.get(number);
    if (!following || !room || number === following.shown) return;
    void socket.leave(String(following.shown));
    void socket.join(String((following.shown = number)));
    socket.emit('room', room);
  }

  #accept(socket: Socket): void {
    const { address } = socket.handshake;
    const following = { wanted: 0 };
    const isInTime = rateLimit(LIMITS.messagesASecond);
    const refuse = (what: string): void => {
      if (socket.connected) this.#events.warn(`Refused ${what} from ${address}`);
      socket.conn.close();
    };
    this.wasReached = true;
    this.#following.set(socket, following);
    this.#place(socket);
    socket.conn.on('packet', () => isInTime() || refuse('too many messages'));
    socket.onAny((event: unknown, raw: unknown, answer: unknown) => {
      if (socket.conn.readyState !== 'open') return;
      const { data: request } = phoneRequestSchema.safeParse(raw);
      if (event !== 'request' || !request || typeof answer !== 'function')
        return refuse('a malformed message');
      const visitor = request.type === 'name' ? this.#page.visitorOn(socket.request.socket) : null;
      if (visitor && ++visitor.names > LIMITS.namesEach)
        return void answer(refusal('This phone has tried too many names.'));
      if (request.type === 'follow') following.wanted = request.table;
      this.#place(socket);
      this.#gather({
        connection: socket.id,
        request,
        answer: answer as (reply: PhoneReply) => void,
      });
    });
    socket.on('disconnect', (reason) => {
      if (reason === 'transport error' || reason === 'parse error')
        this.#events.warn(
          `Dropped ${address}, for an oversized or malformed message or a broken link`,
        );
      this.#following.delete(socket);
      this.#gather({ connection: socket.id, request: null });
    });
  }

  #gather(heard: FromPhone & { answer?: (reply: PhoneReply) => void }): void {
    if (this.#gathered.push(heard) === 1) setTimeout(() => void this.#passOn(), GATHER_MS);
  }

  async #passOn(): Promise<void> {
    const all = this.#gathered;
    this.#gathered = [];
    let replies: PhoneReply[] = [];
    try {
      replies = await this.#events.heard(
        all.map(({ connection, request }) => ({ connection, request })),
      );
    } catch {
      // The evening has just been closed, or phones switched off.
    }
    for (const [at, { answer }] of all.entries())
      answer?.(replies[at] ?? refusal('That did not get through. Try again.'));
  }
}
