import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { WebSocket } from 'ws';
import * as Y from 'yjs';
import type { Documents } from './documents.ts';
import type { Relayed } from './relay.ts';
import {
  connectingAs,
  LIMITS,
  MESSAGES_DOCUMENT,
  REMOVED,
  withPort,
  type Credentials,
} from './wire.ts';

export interface ConnectionEvents {
  /** With this laptop's address on the network that reaches the hub. */
  onOpen(ownAddress: string): void;
  onMessage(from: string, message: unknown): void;
  onClose(wasRemoved: boolean): void;
}

/** One connection to one hub, over which every document is kept level. It is not made again. */
export class HubConnection {
  readonly #shared: HocuspocusProviderWebsocket;
  readonly #providers: HocuspocusProvider[] = [];
  readonly #documents: Documents;
  readonly #events: ConnectionEvents;
  readonly #silence = setTimeout(() => this.end(), LIMITS.silenceMs);
  #socket: WebSocket | undefined;
  #ownAddress = '';
  #isOpen = false;
  #hasEnded = false;

  constructor(
    { address, version, as }: { address: string; version: string; as: Credentials },
    documents: Documents,
    events: ConnectionEvents,
  ) {
    [this.#documents, this.#events] = [documents, events];
    const options = {
      ...connectingAs(as),
      handshakeTimeout: LIMITS.handshakeMs,
      maxPayload: LIMITS.messageBytes,
    };
    const watch = (socket: WebSocket): void => this.#watch(socket);
    this.#shared = new HocuspocusProviderWebsocket({
      url: `wss://${withPort(address)}/${encodeURIComponent(version)}`,
      maxAttempts: 1,
      WebSocketPolyfill: class extends WebSocket {
        constructor(url: string) {
          super(url, options as object);
          watch(this);
        }
      },
      // Once Hocuspocus has taken note of it too.
      onOpen: () => queueMicrotask(() => this.#attachAll()),
    });
  }

  send(to: string | null, message: unknown): void {
    if (this.#isOpen) this.#providers[0]?.sendStateless(JSON.stringify({ to, message }));
  }

  /** What has been sent goes out first. */
  async close(): Promise<void> {
    const socket = this.#socket;
    socket?.close();
    if (socket && this.#isOpen)
      await once(socket, 'close', { signal: AbortSignal.timeout(1000) }).catch(() => undefined);
    this.end();
  }

  end(wasRemoved = false): void {
    if (this.#hasEnded) return;
    [this.#hasEnded, this.#isOpen] = [true, false];
    clearTimeout(this.#silence);
    this.#documents.onNew = () => undefined;
    this.#socket?.terminate();
    for (const provider of this.#providers) provider.destroy();
    this.#shared.destroy();
    this.#events.onClose(wasRemoved);
  }

  #watch(socket: WebSocket): void {
    const isAlive = (): void => void this.#silence.refresh();
    this.#socket = socket
      .on(
        'upgrade',
        (response: IncomingMessage) => (this.#ownAddress = response.socket.localAddress ?? ''),
      )
      .on('ping', isAlive)
      .on('message', isAlive)
      .on('error', () => this.end())
      .on('close', (code) => this.end(code === REMOVED));
    if (this.#hasEnded) socket.terminate();
  }

  #attachAll(): void {
    if (this.#hasEnded) return;
    this.#attach(MESSAGES_DOCUMENT, new Y.Doc());
    for (const [name, document] of this.#documents.all) this.#attach(name, document);
    this.#documents.onNew = (name, document) => this.#attach(name, document);
  }

  #attach(name: string, document: Y.Doc): void {
    const provider = new HocuspocusProvider({
      name,
      document,
      awareness: null,
      websocketProvider: this.#shared,
      onStateless: ({ payload }) => this.#hear(JSON.parse(payload) as Relayed),
    });
    this.#providers.push(provider);
    provider.attach();
  }

  #hear(relayed: Relayed): void {
    if ('from' in relayed) return this.#events.onMessage(relayed.from, relayed.message);
    for (const name of relayed.documents) if (name !== MESSAGES_DOCUMENT) this.#documents.get(name);
    if (this.#isOpen) return;
    this.#isOpen = true;
    this.#events.onOpen(this.#ownAddress);
  }
}
