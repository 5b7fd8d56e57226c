// Socket.IO carries views out and requests in. Form and rate are checked here, but no rule is known.
import { Server, type Socket } from 'socket.io';
import type { FromPhone, PhoneEvents } from '../../contract/crowd/phone-network.ts';
import { phoneRequestSchema, type PhoneReply } from '../../contract/crowd/phone-requests.ts';
import type { OwnView, RoomView } from '../../contract/crowd/phone-views.ts';
import { rateLimit } from '../rate-limit.ts';
import { LIMITS } from './limits.ts';
import { isOwnOrigin, type PageServer } from './page-server.ts';

const BATCH_MS = 40;

const refusalOf = (message: string): PhoneReply => ({
  ok: false,
  refusal: { code: 'over-the-limit', message },
});

export class Sockets {
  wasReached = false;
  readonly #io: Server;
  readonly #page: PageServer;
  readonly #events: PhoneEvents;
  readonly #rooms: Map<number, RoomView>;
  readonly #tableChoices = new Map<Socket, { wanted: number; shown?: number }>();
  #batch: (FromPhone & { answer?: (reply: PhoneReply) => void })[] = [];

  /** The caller keeps `rooms`, so that they outlast a move to another address. */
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
        const isOwn = isOwnOrigin(request);
        const hasRoom = this.#io.engine.clientsCount < LIMITS.phones;
        const why = isOwn ? 'one phone too many' : 'a wrong Host or Origin';
        if (!isOwn || !hasRoom) events.warn(`Refused ${why} from ${request.socket.remoteAddress}`);
        answer(null, isOwn && hasRoom);
      },
    });
    this.#io.on('connection', (socket) => this.#accept(socket));
  }

  showRooms(changed: readonly (readonly [number, RoomView])[]): void {
    for (const [number, room] of changed) this.#io.to(String(number)).emit('room', room);
    for (const socket of this.#tableChoices.keys()) this.#showChosenTable(socket);
  }

  showOwn(connection: string, view: OwnView): void {
    this.#io.sockets.sockets.get(connection)?.emit('own', view);
  }

  close(): void {
    // After `disconnectSockets` a phone would not try again, so the engine is closed instead.
    this.#io.engine.close();
  }

  #showChosenTable(socket: Socket): void {
    const choice = this.#tableChoices.get(socket);
    const number =
      choice && this.#rooms.has(choice.wanted) ? choice.wanted : Math.min(...this.#rooms.keys());
    const room = this.#rooms.get(number);
    if (!choice || !room || number === choice.shown) return;
    void socket.leave(String(choice.shown));
    void socket.join(String((choice.shown = number)));
    socket.emit('room', room);
  }

  #accept(socket: Socket): void {
    const { address } = socket.handshake;
    const choice = { wanted: 0 };
    const isWithinRate = rateLimit(LIMITS.messagesASecond);
    const refuse = (what: string): void => {
      if (socket.connected) this.#events.warn(`Refused ${what} from ${address}`);
      socket.conn.close();
    };
    this.wasReached = true;
    this.#tableChoices.set(socket, choice);
    this.#showChosenTable(socket);
    socket.conn.on('packet', () => isWithinRate() || refuse('too many messages'));
    socket.onAny((event: unknown, raw: unknown, answer: unknown) => {
      if (socket.conn.readyState !== 'open') return;
      const { data: request } = phoneRequestSchema.safeParse(raw);
      if (event !== 'request' || !request || typeof answer !== 'function')
        return refuse('a malformed message');
      const visitor = request.type === 'name' ? this.#page.visitorOn(socket.request.socket) : null;
      if (visitor && ++visitor.names > LIMITS.namesEach)
        return void answer(refusalOf('This phone has tried too many names.'));
      if (request.type === 'follow') choice.wanted = request.table;
      this.#showChosenTable(socket);
      this.#addToBatch({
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
      this.#tableChoices.delete(socket);
      this.#addToBatch({ connection: socket.id, request: null });
    });
  }

  #addToBatch(heard: FromPhone & { answer?: (reply: PhoneReply) => void }): void {
    if (this.#batch.push(heard) === 1) setTimeout(() => void this.#sendBatch(), BATCH_MS);
  }

  async #sendBatch(): Promise<void> {
    const all = this.#batch;
    this.#batch = [];
    let replies: PhoneReply[] = [];
    try {
      replies = await this.#events.heard(
        all.map(({ connection, request }) => ({ connection, request })),
      );
    } catch {
      // The evening has just been closed, or phones switched off.
    }
    for (const [at, { answer }] of all.entries())
      answer?.(replies[at] ?? refusalOf('That did not get through. Try again.'));
  }
}
