// The hub's one port. A connection is known by its key: a stranger's, a pairing's, or a laptop's.
import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer, type Server } from 'node:https';
import type { Duplex } from 'node:stream';
import { json } from 'node:stream/consumers';
import type { TLSSocket } from 'node:tls';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import type { Hub, LaptopEvents, Roster } from '../../contract/laptops/laptop-network.ts';
import { Refused, type Reply } from '../../contract/refusal.ts';
import { limitWarnings } from '../rate-limit.ts';
import type { HubCode } from './pairing.ts';
import { Relay, type FormChecks } from './relay.ts';
import { LAPTOP, LIMITS, onSilence, SOCKET_OPTIONS, socketPathOf, STRANGER, TLS } from './wire.ts';

export interface HubState {
  readonly roster: Roster;
  readonly code: HubCode | null;
}

export type HubDescription = Hub & { readonly version: string; readonly answer: unknown };

type Caller = 'stranger' | 'pairing' | { readonly laptop: string };

const bodySchema = z
  .object({ proof: z.string(), attempt: z.string(), said: z.unknown() })
  .partial();

export class HubServer {
  readonly server: Server;
  readonly relay: Relay;
  readonly #state: () => HubState;
  readonly #events: LaptopEvents;
  readonly #warn: (line: string) => void;
  readonly #callers = new WeakMap<object, Caller>();
  readonly #sockets = new WebSocketServer({ noServer: true, ...SOCKET_OPTIONS });

  constructor(state: () => HubState, checks: FormChecks, events: LaptopEvents) {
    [this.#state, this.#events] = [state, events];
    this.#warn = limitWarnings((line) => events.warn(line));
    this.relay = new Relay(checks, this.#warn);
    this.server = createServer(
      {
        ...TLS,
        handshakeTimeout: LIMITS.handshakeMs,
        pskCallback: (socket, identity) => this.#keyOf(socket, identity),
      },
      (request, response) => void this.#serve(request, response),
    )
      .setTimeout(LIMITS.handshakeMs)
      .on('upgrade', (request, socket, head) => this.#upgrade(request, socket, head))
      .on('tlsClientError', (_error, socket) => {
        this.#warn(
          `Refused a connection with no key of this evening’s, from ${socket.remoteAddress ?? 'a stranger'}`,
        );
        socket.destroy();
      })
      .on('drop', () => this.#warn('Refused a connection: there are too many'));
    this.server.maxConnections = LIMITS.connections;
  }

  /** Messages that have been relayed go out before the sockets close. */
  async close(): Promise<void> {
    this.server.close().closeAllConnections();
    const signal = AbortSignal.timeout(1000);
    await Promise.all(
      [...this.#sockets.clients].map((socket) => {
        socket.close();
        return once(socket, 'close', { signal }).catch(() => socket.terminate());
      }),
    );
    this.relay.dropDocuments();
  }

  #keyOf(socket: TLSSocket, identity: string): Buffer | null {
    const { roster, code } = this.#state();
    const [caller, key]: [Caller, string | undefined] = identity.startsWith(LAPTOP)
      ? [{ laptop: identity.slice(LAPTOP.length) }, roster.key]
      : identity === STRANGER.identity
        ? ['stranger', STRANGER.key]
        : ['pairing', code?.takeKey(identity)];
    if (key) this.#callers.set(socket, caller);
    return key ? Buffer.from(key, 'hex') : null;
  }

  #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const caller = this.#callers.get(socket);
    const { roster } = this.#state();
    const isMember = typeof caller === 'object' && !roster.removed.includes(caller.laptop);
    if (isMember && request.url === socketPathOf(roster)) {
      const { laptop } = caller;
      const number = roster.paired.find(({ id }) => id === laptop)?.number;
      const name = number ? `laptop ${number}` : 'a laptop';
      return this.#sockets.handleUpgrade(request, socket, head, (opened) => {
        onSilence(request.socket, () => opened.terminate());
        this.relay.accept(laptop, opened, name, laptop === roster.self);
      });
    }
    this.#warn(
      `Refused a connection that is not of a paired laptop, from ${request.socket.remoteAddress}`,
    );
    socket.destroy();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = await this.#answer(request).catch((error: unknown): Reply<never> => {
      const { code, message } =
        error instanceof Refused
          ? error
          : new Refused('malformed', 'The hub did not understand that.');
      this.#warn(`Refused ${request.socket.remoteAddress}: ${message}`);
      return { ok: false, refusal: { code, message } };
    });
    response.setHeader('Connection', 'close').end(JSON.stringify(reply));
  }

  async #answer(request: IncomingMessage): Promise<unknown> {
    if (!(Number(request.headers['content-length']) <= LIMITS.callBytes))
      throw new Refused('over-the-limit', 'That is too long.');
    const { proof = '', attempt = '', said } = bodySchema.parse(await json(request));
    const { roster, code } = this.#state();
    const caller = this.#callers.get(request.socket);
    const ok = (value: unknown): Reply<unknown> => ({ ok: true, value });
    if (request.url === '/version') return ok(roster.version);
    if (request.url === '/hub' && typeof caller === 'object') {
      const answer = await this.#events.greet(said);
      return ok({ ...roster.hub, version: roster.version, answer } satisfies HubDescription);
    }
    if (request.url === '/join' && caller === 'pairing') return this.#events.admit(said);
    if (request.url === '/prove' && code) return ok(code.finish(attempt, proof) ?? null);
    if (request.url !== '/try') throw new Refused('not-allowed', 'That cannot be done from here.');
    if (code?.shown) return ok(code.start(proof));
    throw new Refused('locked-out', 'That code has run out. Press Show a code on the hub.');
  }
}
