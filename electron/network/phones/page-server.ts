// The guests' page and the staff's, over plain HTTP: no certificate can be had for a private address.
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import compress from '@fastify/compress';
import files from '@fastify/static';
import fastify, { type FastifyInstance } from 'fastify';
import { probePath } from '../../contract/crowd/phone-wire.ts';
import { adapters } from '../adapters.ts';
import { rateLimit } from '../rate-limit.ts';
import { LIMITS, WAIT_MS } from './limits.ts';

/** Each page's folder, and the path that it is served at. */
const PAGES = { phone: '', staff: '/staff', screen: '/screen' };

const PROBE_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';

/** A picture may come from any address, since that is how a phone finds the laptop that has taken over. */
const securityPolicy = (host = ''): string =>
  `default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src data: http:; connect-src 'self' ws://${host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

/** Without this check, another site's page, open on a phone in the room, could speak to this server. */
function isOwnOrigin({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const own = ['localhost', ...adapters().map(({ address }) => address)];
  const isOwnHost = own.some((name) => host === `${name}:${socket.localPort}`);
  return isOwnHost && (origin === undefined || origin === `http://${host}`);
}

export interface Visitor {
  connections: number;
  /** A phone that polls needs no connection between its polls, so these are counted too. */
  phones: number;
  names: number;
  readonly mayAgree: () => boolean;
  readonly mayConnect: () => boolean;
  readonly mayRequest: () => boolean;
}

export interface PageServer {
  readonly web: FastifyInstance;
  /** Gives `null` for this laptop itself, which has no limits of its own. */
  visitorOn(socket: Socket): Visitor | null;
  /** Gives the status with which a request is refused, if it is. */
  refusalOf(request: IncomingMessage): 403 | 429 | null;
  wasFetched: boolean;
}

export async function servePage(
  folder: string,
  servesEvening: (id: string) => boolean,
  warn: (line: string) => void,
): Promise<PageServer> {
  const web = fastify({
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: WAIT_MS.idle,
    connectionTimeout: WAIT_MS.idle,
    keepAliveTimeout: WAIT_MS.idle,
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
        phones: 0,
        names: 0,
        mayAgree: rateLimit(LIMITS.agreementsASecond),
        mayConnect: rateLimit(LIMITS.newConnectionsASecond),
        mayRequest: rateLimit(LIMITS.requestsASecond),
      };
      visitors.set(address, visitor);
      return visitor;
    },
    refusalOf(request) {
      const isOwn = isOwnOrigin(request);
      if (isOwn && server.visitorOn(request.socket)?.mayRequest() !== false) return null;
      warn(
        `Refused ${isOwn ? 'too many requests' : 'a wrong Host or Origin'} from ${request.socket.remoteAddress}`,
      );
      return isOwn ? 429 : 403;
    },
  };

  // A phone that polls keeps two connections, and its browser holds a few more for a while.
  web.server.maxConnections = 4 * LIMITS.phones;
  web.server.on('connection', (socket: Socket) => {
    const visitor = server.visitorOn(socket);
    if (!visitor) return;
    socket.once('close', () => visitor.connections--);
    if (++visitor.connections <= LIMITS.connectionsEach && visitor.mayConnect()) return;
    warn(`Refused too many connections from ${socket.remoteAddress}`);
    socket.destroy();
  });
  web.addHook('onRequest', async ({ raw }, reply) => {
    const status = server.refusalOf(raw);
    if (status) return reply.code(status).send();
    return void reply.headers({
      'Content-Security-Policy': securityPolicy(raw.headers.host),
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'no-referrer',
    });
  });
  await web.register(compress, { encodings: ['gzip'] });
  for (const [page, path] of Object.entries(PAGES)) {
    const root = join(folder, page);
    await web.register(files, {
      root: join(root, 'assets'),
      prefix: `${path}/assets/`,
      immutable: true,
      maxAge: '1y',
      decorateReply: page === 'phone',
    });
    web.get(path || '/', (_request, reply) => {
      server.wasFetched = true;
      return reply.sendFile('index.html', root, { immutable: false, maxAge: 0 });
    });
  }
  web.get<{ Params: { id: string } }>(`/${probePath(':id')}`, ({ params }, reply) =>
    servesEvening(params.id)
      ? reply.type('image/svg+xml').header('Cache-Control', 'no-store').send(PROBE_PICTURE)
      : reply.code(404).send(),
  );
  await web.ready();
  return server;
}
