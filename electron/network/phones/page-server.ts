// The phones' page, over plain HTTP: no certificate can be had for a private address.
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import compress from '@fastify/compress';
import files from '@fastify/static';
import fastify, { type FastifyInstance } from 'fastify';
import { adapters } from '../adapters.ts';
import { rateLimit } from '../rate-limit.ts';
import { LIMITS } from './limits.ts';

const IDLE_MS = 10_000;

/** Without this check, another site's page, open on a phone in the room, could speak to this server. */
export function isOwnOrigin({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const own = ['localhost', ...adapters().map(({ address }) => address)];
  const isOwnHost = own.some((name) => host === `${name}:${socket.localPort}`);
  return isOwnHost && (origin === undefined || origin === `http://${host}`);
}

export interface Visitor {
  connections: number;
  names: number;
  readonly mayConnect: () => boolean;
  readonly mayRequest: () => boolean;
}

export interface PageServer {
  readonly web: FastifyInstance;
  /** Gives `null` for this laptop itself, which has no limits of its own. */
  visitorOn(socket: Socket): Visitor | null;
  wasFetched: boolean;
}

export async function servePage(pages: string, warn: (line: string) => void): Promise<PageServer> {
  const web = fastify({
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: IDLE_MS,
    connectionTimeout: IDLE_MS,
    keepAliveTimeout: IDLE_MS,
    forceCloseConnections: true,
  });
  const visitors = new Map<string, Visitor>();
  const server: PageServer = {
    web,
    wasFetched: false,
    visitorOn({ remoteAddress: address = '', localAddress }) {
      if (address === localAddress) return null;
      const visitor = visitors.get(address) ?? {
        connections: 0,
        names: 0,
        mayConnect: rateLimit(LIMITS.newConnectionsASecond),
        mayRequest: rateLimit(LIMITS.requestsASecond),
      };
      visitors.set(address, visitor);
      return visitor;
    },
  };

  web.server.maxConnections = 3 * LIMITS.phones;
  web.server.on('connection', (socket: Socket) => {
    const visitor = server.visitorOn(socket);
    if (!visitor) return;
    socket.once('close', () => visitor.connections--);
    if (++visitor.connections <= LIMITS.connectionsEach && visitor.mayConnect()) return;
    warn(`Refused too many connections from ${socket.remoteAddress}`);
    socket.destroy();
  });
  web.addHook('onRequest', async ({ raw, ip }, reply) => {
    const status = !isOwnOrigin(raw)
      ? 403
      : server.visitorOn(raw.socket)?.mayRequest() === false
        ? 429
        : 0;
    if (status) {
      warn(`Refused ${status === 403 ? 'a wrong Host or Origin' : 'too many requests'} from ${ip}`);
      return reply.code(status).send();
    }
    return void reply.headers({
      'Content-Security-Policy': `default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src ws://${raw.headers.host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'no-referrer',
    });
  });
  await web.register(compress, { encodings: ['gzip'] });
  await web.register(files, {
    root: join(pages, 'assets'),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
  });
  web.get('/', (_request, reply) => {
    server.wasFetched = true;
    return reply.sendFile('index.html', join(pages, 'phone'), { immutable: false, maxAge: 0 });
  });
  await web.ready();
  return server;
}
