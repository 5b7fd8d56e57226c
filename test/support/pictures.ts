import { randomBytes } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const framed = Buffer.alloc(body.length + 8);
  framed.writeUInt32BE(data.length);
  body.copy(framed, 4);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

/** A black PNG. At one bit a pixel, a vast one is still a small file, unless it is padded. */
export function blackPng(width, height, padding = 0) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return new Uint8Array(
    Buffer.concat([
      Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
      chunk('IHDR', header),
      chunk('IDAT', deflateSync(Buffer.alloc((Math.ceil(width / 8) + 1) * height))),
      ...(padding > 0 ? [chunk('noIs', randomBytes(padding))] : []),
      chunk('IEND', Buffer.alloc(0)),
    ]),
  );
}

/** A made-up firm's logo, as `setInputFiles` takes it. */
export function svgLogo(words, ink, { round = false, extra = '' } = {}) {
  const width = round ? 100 : 130 + words.length * 29;
  const lettering = round
    ? `<text x="50" y="64" text-anchor="middle" font-size="38">${words}</text>`
    : `<path d="M50 22 74 50 50 78 26 50z"/><text x="108" y="66" font-size="46">${words}</text>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 100" fill="${ink}"
    font-family="serif" font-weight="bold">${extra}
    <circle cx="50" cy="50" r="44" fill="none" stroke="${ink}" stroke-width="5"/>${lettering}</svg>`;
  return { name: `${words}.svg`, mimeType: 'image/svg+xml', buffer: Buffer.from(svg) };
}
