// Which characters a typeface's files really have. A style sheet's `unicode-range` promises more.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

const WOFF2 = { header: 48, cmap: 0, glyf: 10, loca: 11, ownTag: 63 };

function characterMapIn(file) {
  let at = WOFF2.header;
  function readLength() {
    let length = 0;
    do length = length * 128 + (file[at] & 127);
    while (file[at++] & 128);
    return length;
  }
  let offset = 0;
  const offsets = new Map();
  for (let left = file.readUInt16BE(12); left > 0; left--) {
    const [table, transform] = [file[at] & 63, file[at++] >> 6];
    if (table === WOFF2.ownTag) at += 4;
    const length = readLength();
    const isTransformed = transform !== ([WOFF2.glyf, WOFF2.loca].includes(table) ? 3 : 0);
    offsets.set(table, offset);
    offset += isTransformed ? readLength() : length;
  }
  const tables = brotliDecompressSync(file.subarray(at, at + file.readUInt32BE(20)));
  return tables.subarray(offsets.get(WOFF2.cmap));
}

/** Reads the map's format 4, which covers the Basic Multilingual Plane. */
function codePointsIn(cmap) {
  const map = Array.from({ length: cmap.readUInt16BE(2) }, (_, at) =>
    cmap.subarray(cmap.readUInt32BE(8 + at * 8)),
  ).find((each) => each.readUInt16BE(0) === 4);
  const column = map.readUInt16BE(6);
  const found = [];
  for (let row = 0; row < column; row += 2) {
    const [last, first, delta, indirect] = [14, 16 + column, 16 + 2 * column, 16 + 3 * column].map(
      (start) => map.readUInt16BE(start + row),
    );
    for (let code = first; code <= last; code++) {
      const listed = 16 + 3 * column + row + indirect + 2 * (code - first);
      if (indirect ? map.readUInt16BE(listed) : (code + delta) % 65_536) found.push(code);
    }
  }
  return found;
}

/** Each `@font-face` of a style sheet, with the characters that both its file and its range have. */
export const facesIn = (sheet) =>
  [...readFileSync(sheet, 'utf8').matchAll(/@font-face \{[^}]*\}/g)].map(([rule]) => {
    const [, file] = /url\('?([^)']+\.woff2)/.exec(rule);
    const ranges = [...rule.matchAll(/U\+(\w+)(?:-(\w+))?/g)].map(([, first, last = first]) =>
      [first, last].map((code) => parseInt(code, 16)),
    );
    const characters = codePointsIn(characterMapIn(readFileSync(join(dirname(sheet), file))))
      .filter((code) => ranges.some(([first, last]) => code >= first && code <= last))
      .map((code) => String.fromCodePoint(code));
    return { file, characters };
  });
