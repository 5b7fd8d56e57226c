// TLS with a key that both ends have been given, and short calls over it.
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { json } from 'node:stream/consumers';
import type { ConnectionOptions } from 'node:tls';
import { Refused, type Reply } from '../../contract/refusal.ts';

export const LIMITS = {
  connections: 200,
  documents: 600,
  messageBytes: 16_000_000,
  /** Of a message that is no part of a document. */
  shortMessageBytes: 100_000,
  messagesASecond: 3000,
  callBytes: 4000,
  handshakeMs: 3000,
  /** A dead link says nothing, so each end gives up on the other after this. */
  silenceMs: 4000,
} as const;

/** Laptop 1 listens on the next port up, and so on, so that each knows where any other would. */
export const BASE_PORT = 7700;

export const TLS = {
  ciphers: 'ECDHE-PSK-CHACHA20-POLY1305',
  minVersion: 'TLSv1.2',
  maxVersion: 'TLSv1.2',
} as const;

export interface Credentials {
  readonly identity: string;
  /** In hex. */
  readonly key: string;
}

/** Its key is no secret. It may only ask what is here, and try a code. */
export const STRANGER: Credentials = { identity: 'stranger', key: '07'.repeat(32) };

/** The one that carries short messages, and the names of the others. */
export const MESSAGES_DOCUMENT = 'messages';
/** As a WebSocket's closing code. */
export const REMOVED = 4403;

export const withPort = (address: string): string =>
  address.includes(':') ? address : `${address}:${BASE_PORT + 1}`;

export const connectingAs = ({ identity, key }: Credentials): ConnectionOptions => ({
  ...TLS,
  pskCallback: () => ({ identity, psk: Buffer.from(key, 'hex') }),
  // There is no certificate: the key proves each end to the other.
  checkServerIdentity: () => undefined,
});

/** Rejects with a refusal if it is refused, and with another error if nothing answers. */
export async function call<Answer>(
  address: string,
  as: Credentials,
  path: string,
  body: object = {},
): Promise<Answer> {
  const signal = AbortSignal.timeout(LIMITS.handshakeMs);
  const options = { ...connectingAs(as), method: 'POST', agent: false, signal };
  const sent = request(`https://${withPort(address)}${path}`, options).end(JSON.stringify(body));
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  sent.on('error', () => undefined);
  const reply = (await json(response)) as Reply<Answer>;
  if (reply.ok) return reply.value;
  throw new Refused(reply.refusal.code, reply.refusal.message);
}

/** What to tell the host, if the two versions differ. */
export function versionTrouble(ours: string, hubs: string): string | null {
  if (ours === hubs) return null;
  const older = ours.localeCompare(hubs, 'en', { numeric: true }) < 0 ? 'this laptop' : 'the hub';
  return `This laptop has Seven Boxes ${ours}, and the hub has ${hubs}. Update ${older}.`;
}
