import chardet from 'chardet';
import iconv from 'iconv-lite';
import type { EncodingSample, ListQuestion } from '../../contract/guest-list/reading.ts';
import { shortened } from '../../contract/shortened.ts';
import { unreadable } from './refusals.ts';
import { tidyCell } from './sheet.ts';

const OFFERED = Object.entries({
  Unicode: 'utf-8 utf-16le utf-16be',
  Western: 'windows-1252',
  'Old Mac': 'macintosh',
  DOS: 'cp850 cp852 cp866',
  'Central European': 'windows-1250 iso-8859-2',
  Cyrillic: 'windows-1251 koi8-r',
  Greek: 'windows-1253',
  Turkish: 'windows-1254',
  Baltic: 'windows-1257',
  'Hebrew or Arabic': 'windows-1255 windows-1256',
  'East Asian': 'shift_jis gb18030 big5 euc-kr windows-874 windows-1258',
}).flatMap(([words, all]) => all.split(' ').map((encoding) => ({ encoding, words })));

const SAMPLE = 20_000;
/** Nobody's name has a stray sign or an accented capital inside it, or four accents in a row. */
const GARBLED =
  /[\uFFFD\x80-\x9F]|[a-zA-ZÀ-ÿ][„†‡‰§¦¨¸¬¯±¹¼¾¶¤─-▓]|Ã[¡-¿]|[a-z][À-ÖØ-ÞŠŒŽŸ]|[À-ÿ]{4}/;

function decode(bytes: Uint8Array, encoding: string): string {
  if (!iconv.encodingExists(encoding)) throw unreadable('noSuchEncoding');
  return iconv.decode(bytes, encoding).replace(/\r\n?|[\u2028\u2029]/g, '\n');
}

/** A stray control character is forgiven; one in ten is what random bytes give. */
function isText(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  const strays = sample.match(/[^\P{Cc}\s]|[\p{Cs}\p{Co}\p{Cn}]/gu) ?? [];
  return strays.length <= 1 + sample.length / 25 && !/\0.\0/s.test(sample);
}

/** Each different way to read the letters, shown on the first cells that have any but plain ones. */
function samplesOf(bytes: Uint8Array): EncodingSample[] {
  const samples = OFFERED.flatMap((offer) => {
    const text = decode(bytes.subarray(0, SAMPLE), offer.encoding);
    // Read as UTF-16, most files are one long line of Chinese.
    if (!isText(text) || (bytes.includes(10) && !text.includes('\n'))) return [];
    const cells = text.split(/[\n\t,;"]/).map(tidyCell);
    const telling = cells.filter((cell) => /[^ -~]/.test(cell));
    return { ...offer, sample: shortened((telling[0] ? telling : cells).slice(0, 3).join(', ')) };
  }).filter(({ sample }) => !sample.includes('\uFFFD'));
  return samples.filter(({ sample }, at) => samples.findIndex((it) => it.sample === sample) === at);
}

type Decoded = Readonly<{ text: string; encodings?: EncodingSample[]; doubt?: ListQuestion }>;

export function textIn(bytes: Uint8Array, chosen?: string): Decoded {
  // The library is slow, and wants four accents to be sure of UTF-8: so cut, or repeat, to fit.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - SAMPLE / 2) & ~1;
  const specimen = Buffer.alloc(Math.min(4 * bytes.length, 10 * SAMPLE), bytes.subarray(start));
  const encoding = chosen ?? chardet.detect(specimen) ?? '';
  const [text, encodings] = [decode(bytes, encoding), samplesOf(bytes.subarray(start))];
  const sound = encodings.filter(({ sample }) => !GARBLED.test(sample));
  const options = sound.map((it) => ({ words: it.sample, choices: { encoding: it.encoding } }));
  const doubt = { words: 'Which of these has the right letters?', cells: [], options };
  if (!isText(text) && !(bytes.includes(0) && sound[0])) throw unreadable('binary');
  if (!isText(text)) return { text: '', doubt };
  const isGarbled = !chosen && !encoding.startsWith('UTF') && sound[0] && GARBLED.test(text);
  return { text, encodings: encodings[1] ? encodings : [], doubt: isGarbled ? doubt : undefined };
}
