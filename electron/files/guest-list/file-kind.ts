// What a file is, by its content: names lie, and pasted text has none.
import { LARGEST_LIST_MEGABYTES } from '../../contract/limits.ts';
import { tooMuch, unreadable, type Unreadable } from './refusals.ts';

export const LARGEST_LIST_BYTES = LARGEST_LIST_MEGABYTES * 1024 * 1024;

type Signs = readonly (readonly [RegExp, Unreadable])[];

/** In the first bytes, written in hexadecimal. */
const MAGIC_NUMBERS: Signs = [
  [/^255044462d/, 'pdf'],
  [/^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|424d.{8}0{8})/, 'picture'],
  [/^(52494646.{8}57454250|0000.{4}66747970(6865|6d69|6176))/, 'picture'],
  [/^d0cf11e0a1b11ae1/, 'oldOffice'],
  [/^(1f8b08|377abcaf|526172211a|504b0506)/, 'archive'],
];

const OPENING_WORDS: Signs = [
  [/^%PDF-/, 'pdf'],
  [/^\{\\rtf/, 'rtf'],
  [/^<(\?xml|!doctype|!--|(html|head|body|meta|table|div|style|svg)[\s>])/i, 'markup'],
  [/^(\[\s*)?\{\s*"|^\[\s*"/, 'json'],
  [/^BEGIN:V(CARD|CALENDAR)/i, 'cards'],
];

/** In the names of an archive's parts. */
const PART_NAMES: Signs = [
  [/^word\//m, 'word'],
  [/^content\.xml$/m, 'openDocument'],
  [/\.iwa$|Index\.zip$/m, 'numbers'],
  [/^xl\/workbook\.bin$/m, 'xlsb'],
];

const ENCRYPTED = Buffer.from('EncryptedPackage', 'utf16le');

const shownBy = (signs: Signs, text: string): Unreadable | undefined =>
  signs.find(([sign]) => sign.test(text))?.[1];

export function kindOf(bytes: Uint8Array): 'archive' | 'text' {
  if (bytes.length > LARGEST_LIST_BYTES) throw tooMuch('bytes');
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString('hex', 0, 16);
  const wrong = shownBy(MAGIC_NUMBERS, start);
  // Excel wraps a workbook that has a password in its old container.
  if (wrong) throw unreadable(wrong === 'oldOffice' && file.includes(ENCRYPTED) ? 'locked' : wrong);
  return start.startsWith('504b0304') ? 'archive' : 'text';
}

export function refuseOtherText(text: string): void {
  const wrong = shownBy(OPENING_WORDS, text.trimStart().slice(0, 200));
  if (wrong) throw unreadable(wrong);
}

export function refuseOtherArchives(partNames: readonly string[]): void {
  if (partNames.includes('xl/workbook.xml')) return;
  const cutShort = partNames.length === 0 || partNames.some((name) => name.startsWith('xl/'));
  throw unreadable(shownBy(PART_NAMES, partNames.join('\n')) ?? (cutShort ? 'damaged' : 'archive'));
}
