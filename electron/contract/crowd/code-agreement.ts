// A guest who types a name has no card, so their phone and the laptop work out a new code that neither one sends.
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { CODE_LENGTH, CODE_LETTERS } from './codes.ts';

export interface Agreement {
  readonly publicKey: string;
  /** Throws if the other side's key is not a sound one. */
  codeWith(theirKey: string): string;
}

export function startAgreement(): Agreement {
  const { secretKey, publicKey } = x25519.keygen();
  return {
    publicKey: bytesToHex(publicKey),
    codeWith(theirKey) {
      const secret = x25519.getSharedSecret(secretKey, hexToBytes(theirKey));
      // Each letter is drawn from four bytes, so that none is noticeably likelier than another.
      const bytes = hkdf(
        sha256,
        secret,
        undefined,
        utf8ToBytes('seven-boxes code'),
        4 * CODE_LENGTH,
      );
      const numbers = new DataView(bytes.buffer, bytes.byteOffset);
      return Array.from(
        { length: CODE_LENGTH },
        (_, at) => CODE_LETTERS[numbers.getUint32(4 * at) % CODE_LETTERS.length],
      ).join('');
    },
  };
}
