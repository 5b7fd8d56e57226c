import { Unzip, UnzipInflate } from 'fflate';
import { tooMuch } from './refusals.ts';

/** Ten thousand guests with sixty columns each come to about half of this. */
const MOST_UNPACKED_BYTES = 64 * 1024 * 1024;
const MOST_PARTS = 5_000;
/** Deflate grows at most a thousandfold, so one sip cannot overshoot the limit by much. */
const SIP = 8 * 1024;

/**
 * Every part of a zip by name, with the content of those that are wanted. Bytes are counted as they
 * come out, because the sizes that an archive declares may be lies.
 */
export function unpack(bytes: Uint8Array, wanted: RegExp): Map<string, Buffer> {
  const parts = new Map<string, Uint8Array[]>();
  let partsSeen = 0;
  let unpacked = 0;
  const unzip = new Unzip((part) => {
    if (++partsSeen > MOST_PARTS) throw tooMuch('inflation');
    const chunks: Uint8Array[] = [];
    parts.set(part.name, chunks);
    if (!wanted.test(part.name)) return;
    part.ondata = (error, chunk) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > MOST_UNPACKED_BYTES) throw tooMuch('inflation');
      chunks.push(chunk);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SIP) {
    unzip.push(bytes.subarray(start, start + SIP), start + SIP >= bytes.length);
  }
  return new Map([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}
