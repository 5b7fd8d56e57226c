// TLS with a key that both ends have been given, and short calls over it.
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import type { Socket } from 'node:net';
import { json } from 'node:stream/consumers';
import type { ConnectionOptions } from 'node:tls';
import type { Roster } from '../../contract/laptops/laptop-network.ts';
import { Refused, type Reply } from '../../contract/refusal.ts';

export const LIMITS = {
  connections: 200,
  documents: 5000,
  messageBytes: 16_000_000,
  /** A short message is one that is no part of a document. */
  shortMessageBytes: 100_000,
  messagesASecond: 3000,
  callBytes: 8000,
  handshakeMs: 3000,
  /** A dead link says nothing, so each end gives up on the other after this long without a byte. */
  silentSeconds: 4,
} as const;

/** Laptop 1 listens on the next port up, and so on, so that each knows where any other would. */
export const BASE_PORT = 7700;

export const TLS = {
  ciphers: 'ECDHE-PSK-CHACHA20-POLY1305',
  minVersion: 'TLSv1.2',
  maxVersion: 'TLSv1.2',
} as const;

/** A page of a log shrinks several times over, which on slow Wi-Fi is most of catching up. Short messages are left alone. */
export const SOCKET_OPTIONS = {
  maxPayload: LIMITS.messageBytes,
  perMessageDeflate: {
    threshold: 16_000,
    serverNoContextTakeover: true,
    clientNoContextTakeover: true,
    zlibDeflateOptions: { level: 3 },
  },
} as const;

export interface Credentials {
  readonly identity: string;
  /** The key is written in hex. */
  readonly key: string;
}

/** A stranger's key is no secret. A stranger may only ask for the hub's version, and try a code. */
export const STRANGER: Credentials = { identity: 'stranger', key: '07'.repeat(32) };

/** This document carries short messages, and the names of the other documents. */
export const MESSAGES_DOCUMENT = 'messages';
/** A laptop connects as this prefix followed by its id. */
export const LAPTOP = 'laptop ';

export const socketPathOf = ({ version, room }: Pick<Roster, 'version' | 'room'>): string =>
  `/${encodeURIComponent(version)}/${room}`;

/** Any byte is a sign of life, since one long message can take a slow link longer than the limit. */
export function onSilence(socket: Socket, end: () => void): void {
  let [bytes, seconds] = [socket.bytesRead, 0];
  const watch = setInterval(() => {
    seconds = socket.bytesRead === bytes ? seconds + 1 : 0;
    bytes = socket.bytesRead;
    if (seconds >= LIMITS.silentSeconds) end();
  }, 1000);
  socket.once('close', () => clearInterval(watch));
}

/** macOS refuses an app the local network as if there were no route to the other laptop. */
export const blockedTrouble = (error: unknown, platform: string): string | null =>
  platform === 'darwin' && (error as { code?: string }).code === 'EHOSTUNREACH'
    ? 'This Mac may be keeping Seven Boxes off the network. Allow it under System Settings, Privacy & Security, Local Network.'
    : null;

export const withPort = (address: string): string =>
  address.includes(':') ? address : `${address}:${BASE_PORT + 1}`;

export const tlsOptionsFor = ({ identity, key }: Credentials): ConnectionOptions => ({
  ...TLS,
  pskCallback: () => ({ identity, psk: Buffer.from(key, 'hex') }),
  // There is no certificate: the key proves each end to the other.
  checkServerIdentity: () => undefined,
});

/** Rejects with a refusal if the hub refuses, and with another error if nothing answers. */
export async function callHub<Answer>(
  address: string,
  as: Credentials,
  path: string,
  body: object = {},
): Promise<Answer> {
  const signal = AbortSignal.timeout(LIMITS.handshakeMs);
  const options = { ...tlsOptionsFor(as), method: 'POST', agent: false, signal };
  const sent = request(`https://${withPort(address)}${path}`, options).end(JSON.stringify(body));
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  sent.on('error', () => undefined);
  const reply = (await json(response)) as Reply<Answer>;
  if (reply.ok) return reply.value;
  throw new Refused(reply.refusal.code, reply.refusal.message);
}

/** Gives what to tell the host, if the two versions differ. */
export function versionTrouble(ours: string, hubs: string): string | null {
  if (ours === hubs) return null;
  const older = ours.localeCompare(hubs, 'en', { numeric: true }) < 0 ? 'this laptop' : 'the hub';
  return `This laptop has Seven Boxes ${ours}, and the hub has ${hubs}. Update ${older}.`;
}
