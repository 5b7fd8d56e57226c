// The guests' page and the staff's, over plain HTTP: no certificate can be had for a private address.
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import sirv, { type RequestHandler } from 'sirv';
import { probePath } from '../../contract/crowd/phone-wire.ts';
import { adapters } from '../adapters.ts';
import { rateLimit } from '../rate-limit.ts';
import { LIMITS, WAIT_MS } from './limits.ts';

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

/** The build has compressed each of a page's files, and named each asset by its contents. */
function filesOf(folder: string): RequestHandler {
  const send = sirv(folder, {
    gzip: true,
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.includes('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });
  return (request, response) => {
    // sirv throws at a range that runs backwards, and leaves a file open for a phone that has gone.
    delete request.headers.range;
    response.once('pipe', (file) => response.once('close', () => file.destroy()));
    send(request, response);
  };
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
  readonly web: Server;
  /** Gives `null` for this laptop itself, which has no limits of its own. */
  visitorOn(socket: Socket): Visitor | null;
  /** Gives the status with which a request is refused, if it is. */
  refusalOf(request: IncomingMessage): 403 | 429 | null;
  wasFetched: boolean;
}

export function servePage(
  folder: string,
  servesEvening: (id: string) => boolean,
  warn: (line: string) => void,
): PageServer {
  const web = createServer({
    requestTimeout: WAIT_MS.idle,
    keepAliveTimeout: WAIT_MS.idle,
  }).setTimeout(WAIT_MS.idle);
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
  web.maxConnections = 4 * LIMITS.phones;
  web.on('connection', (socket: Socket) => {
    const visitor = server.visitorOn(socket);
    if (!visitor) return;
    socket.once('close', () => visitor.connections--);
    if (++visitor.connections <= LIMITS.connectionsEach && visitor.mayConnect()) return;
    warn(`Refused too many connections from ${socket.remoteAddress}`);
    socket.destroy();
  });
  const guestsFiles = filesOf(join(folder, 'phone'));
  const pages = new Map(['staff', 'screen'].map((page) => [page, filesOf(join(folder, page))]));
  web.on('request', (request, response) => {
    const status = server.refusalOf(request);
    if (status) return void response.writeHead(status).end();
    response.setHeader('Content-Security-Policy', securityPolicy(request.headers.host));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    const [path = ''] = (request.url ?? '').split('?');
    const probed = `/${probePath('')}`;
    if (path.startsWith(probed) && servesEvening(path.slice(probed.length)))
      return void response
        .writeHead(200, { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'no-store' })
        .end(PROBE_PICTURE);
    // A television's address is typed, perhaps with a capital.
    const [, page = '', rest = path] = /^\/(staff|screen)(\/.*|)$/i.exec(path) ?? [];
    server.wasFetched ||= rest.length < 2;
    request.url = rest || '/';
    (pages.get(page.toLowerCase()) ?? guestsFiles)(request, response);
  });
  return server;
}
