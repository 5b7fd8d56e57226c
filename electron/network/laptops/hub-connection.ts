import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { WebSocket } from 'ws';
import * as Y from 'yjs';
import { lengthOf, type Documents } from './documents.ts';
import type { Delivery } from './relay.ts';
import {
  LIMITS,
  MESSAGES_DOCUMENT,
  onSilence,
  SOCKET_OPTIONS,
  tlsOptionsFor,
  withPort,
  type Credentials,
} from './wire.ts';

export interface ConnectionEvents {
  /** `ownAddress` is this laptop's address on the network that reaches the hub. */
  onOpen(ownAddress: string): void;
  onMessage(from: string, message: unknown): void;
  onClose(): void;
}

/**
 * Documents are asked for a few at a time, so that on a slow link each is kept as it comes and short messages
 * get through between them. One that is the same length at both ends costs only a question and its answer.
 */
const SYNC = { budget: 200, unequal: 100, equal: 1 };

/** No timer can be longer. Hocuspocus would otherwise drop a link that carries only pings. */
const NEVER_MS = 2 ** 31 - 1;

/** One connection to one hub keeps every document level. A connection that has ended is not reopened. */
export class HubConnection {
  readonly #sharedSocket: HocuspocusProviderWebsocket;
  readonly #providers: HocuspocusProvider[] = [];
  readonly #documents: Documents;
  readonly #events: ConnectionEvents;
  readonly #openingTimer = setTimeout(() => this.end(), 2 * LIMITS.handshakeMs);
  /** These documents have yet to be asked for, in order, each with what it costs. */
  readonly #waiting = new Map<string, number>();
  readonly #asked = new Set<string>();
  #budget = SYNC.budget;
  #socket: WebSocket | undefined;
  #ownAddress = '';
  #isOpen = false;
  #hasEnded = false;

  constructor(
    { address, path, as }: { address: string; path: string; as: Credentials },
    documents: Documents,
    events: ConnectionEvents,
  ) {
    [this.#documents, this.#events] = [documents, events];
    const options = {
      ...tlsOptionsFor(as),
      handshakeTimeout: LIMITS.handshakeMs,
      ...SOCKET_OPTIONS,
    };
    const watch = (socket: WebSocket): void => this.#watch(socket);
    this.#sharedSocket = new HocuspocusProviderWebsocket({
      url: `wss://${withPort(address)}${path}`,
      maxAttempts: 1,
      messageReconnectTimeout: NEVER_MS,
      WebSocketPolyfill: class extends WebSocket {
        constructor(url: string) {
          super(url, options as object);
          watch(this);
        }
      },
      // The microtask lets Hocuspocus take note of the open socket first.
      onOpen: () => queueMicrotask(() => this.#attach(MESSAGES_DOCUMENT, new Y.Doc())),
    });
  }

  send(to: string | null, message: unknown): void {
    if (this.#isOpen) this.#providers[0]?.sendStateless(JSON.stringify({ to, message }));
  }

  /** Messages that have been sent go out before the connection closes. */
  async close(): Promise<void> {
    const socket = this.#socket;
    socket?.close();
    if (socket && this.#isOpen)
      await once(socket, 'close', { signal: AbortSignal.timeout(1000) }).catch(() => undefined);
    this.end();
  }

  end(): void {
    if (this.#hasEnded) return;
    [this.#hasEnded, this.#isOpen] = [true, false];
    clearTimeout(this.#openingTimer);
    this.#documents.onNew = () => undefined;
    this.#socket?.terminate();
    for (const provider of this.#providers) provider.destroy();
    this.#sharedSocket.destroy();
    this.#events.onClose();
  }

  #watch(socket: WebSocket): void {
    this.#socket = socket
      .on('upgrade', ({ socket: connection }: IncomingMessage) => {
        clearTimeout(this.#openingTimer);
        this.#ownAddress = connection.localAddress ?? '';
        onSilence(connection, () => this.end());
      })
      .on('error', () => this.end())
      .on('close', () => this.end());
    if (this.#hasEnded) socket.terminate();
  }

  #attach(name: string, document: Y.Doc, onSynced = (): void => undefined): void {
    if (this.#hasEnded) return;
    const provider = new HocuspocusProvider({
      name,
      document,
      awareness: null,
      websocketProvider: this.#sharedSocket,
      onStateless: ({ payload }) => this.#receive(JSON.parse(payload) as Delivery),
      onSynced,
    });
    this.#providers.push(provider);
    provider.attach();
  }

  #queueDocument(name: string, hubsLength: number): void {
    if (name === MESSAGES_DOCUMENT || this.#asked.has(name) || this.#waiting.has(name)) return;
    const own = this.#documents.all.get(name);
    this.#waiting.set(name, own && lengthOf(own) === hubsLength ? SYNC.equal : SYNC.unequal);
  }

  #syncMore(): void {
    for (const [name, cost] of this.#waiting) {
      if (cost > this.#budget) return;
      this.#budget -= cost;
      this.#waiting.delete(name);
      this.#asked.add(name);
      let isSynced = false;
      this.#attach(name, this.#documents.get(name), () => {
        if (isSynced) return;
        isSynced = true;
        this.#budget += cost;
        this.#syncMore();
      });
    }
  }

  #receive(delivery: Delivery): void {
    if ('from' in delivery) return this.#events.onMessage(delivery.from, delivery.message);
    for (const [name, length] of Object.entries(delivery.documents))
      this.#queueDocument(name, length);
    if (!this.#isOpen) {
      this.#isOpen = true;
      for (const name of this.#documents.all.keys()) this.#queueDocument(name, 0);
      this.#documents.onNew = (name) => {
        this.#queueDocument(name, -1);
        queueMicrotask(() => this.#syncMore());
      };
      this.#events.onOpen(this.#ownAddress);
    }
    this.#syncMore();
  }
}
