// The phones' page is plain HTTP, so whatever is private is sealed with keys that only the guest's code gives.
import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';

/** A message is padded to a multiple of these bytes, so that its length does not tell a hit from a stand. */
const PADDING = { request: 256, reply: 256, view: 1024 } as const;
const KEY_BYTES = 32;
const SPACE = 32;
type Kind = keyof typeof PADDING;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** A phone names its code by this tag, from which the code cannot be worked back. */
export const tagOf = (code: string): string =>
  bytesToHex(sha256(encoder.encode(`seven-boxes tag ${code}`)).subarray(0, 16));

export const freshRandom = (): string => bytesToHex(randomBytes(16));

function nonceOf(count: number): Uint8Array {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setFloat64(0, count);
  return nonce;
}

/**
 * One side's keys after a handshake. Both sides count their messages, and only the very next one opens, so none can
 * be replayed, reordered or left out. A reply is sealed `about` its sealed request, so it can answer no other.
 */
export class Session {
  readonly code: string;
  readonly #sendingKey: Uint8Array;
  readonly #receivingKey: Uint8Array;
  #sent = 0;
  #received = 0;

  constructor(side: 'phone' | 'laptop', code: string, randoms: { phone: string; laptop: string }) {
    const salt = encoder.encode(`${randoms.phone} ${randoms.laptop}`);
    const keyFrom = (sender: string): Uint8Array =>
      hkdf(sha256, encoder.encode(code), salt, encoder.encode(`seven-boxes ${sender}`), KEY_BYTES);
    this.code = code;
    this.#sendingKey = keyFrom(side);
    this.#receivingKey = keyFrom(side === 'phone' ? 'laptop' : 'phone');
  }

  /** Gives text, since Socket.IO would send each binary message as two. */
  seal(kind: Kind, json: string, about = ''): string {
    const bytes = encoder.encode(json);
    const padded = new Uint8Array(Math.ceil(bytes.length / PADDING[kind]) * PADDING[kind]);
    padded.fill(SPACE, bytes.length).set(bytes);
    const label = encoder.encode(kind + about);
    return base64.encode(
      chacha20poly1305(this.#sendingKey, nonceOf(this.#sent++), label).encrypt(padded),
    );
  }

  /** Gives `null` for anything but the other side's next message, and is then as it was. */
  open(kind: Kind, sealed: string, about = ''): string | null {
    try {
      const label = encoder.encode(kind + about);
      const cipher = chacha20poly1305(this.#receivingKey, nonceOf(this.#received), label);
      const json = decoder.decode(cipher.decrypt(base64.decode(sealed))).trimEnd();
      this.#received++;
      return json;
    } catch {
      return null;
    }
  }
}
