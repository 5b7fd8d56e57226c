import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { unreadable } from './refusals.ts';

/** UTF-32's comes first, because it begins with UTF-16's. */
const BYTE_ORDER_MARKS = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
  ['efbbbf', 'utf-8'],
] as const;

const SAMPLE = 8192;
const NEVER_TYPED = /[^\P{Cc}\s]|[\p{Cs}\p{Co}\p{Cn}]/gu;

/** A stray control character is forgiven; one in ten is what random bytes give. */
function readsAsText(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  return (sample.match(NEVER_TYPED)?.length ?? 0) <= 1 + sample.length / 25;
}

/** In UTF-16 every space, comma and line end has a zero byte, always on the same side. */
function unmarkedUtf16(bytes: Buffer): string[] {
  const zeros = (side: number): number =>
    bytes.subarray(0, SAMPLE).filter((byte, place) => byte === 0 && place % 2 === side).length;
  const lead = zeros(1) - zeros(0);
  if (bytes.length % 2 === 1 || Math.abs(lead) < 2) return [];
  return [lead > 0 ? 'utf-16le' : 'utf-16be'];
}

function likelyEncodings(bytes: Buffer): string[] {
  const start = bytes.toString('hex', 0, 4);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark));
  if (marked) return [marked[1]];
  return [isUtf8(bytes) ? 'utf-8' : 'windows-1252', ...unmarkedUtf16(bytes)];
}

export function decode(bytes: Uint8Array): string {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (const encoding of likelyEncodings(file)) {
    const text = iconv.decode(file, encoding);
    if (readsAsText(text)) return text;
  }
  throw unreadable('binary');
}
