// A host's picture is decoded here, in the sandbox, and only a plain PNG of it goes any further.
import { figure } from '../../../electron/contract/figures.ts';
import { LOGO_FILE } from '../../../electron/contract/limits.ts';
import { Refused } from '../../../electron/contract/refusal.ts';
import type { Logo } from '../../../electron/contract/show/show.ts';
import { backingFor, drawArea, findInk } from './logo-drawing.ts';

const SVG = 'image/svg+xml';

/** A file's type is told by its content, since a saved picture often has the wrong ending. */
const SIGNATURES: readonly (readonly [opening: RegExp, type: string])[] = [
  [/^.PNG/s, 'image/png'],
  [/^ÿØÿ/, 'image/jpeg'],
  [/^RIFF.{4}WEBP/s, 'image/webp'],
  [/^[^<]{0,20}<(.*<)?svg[\s>]/s, SVG],
];

const refusalFor = (file: File, why: string): Refused =>
  new Refused('malformed', `${file.name} ${why}`);
const refuseDamaged = (file: File): Refused =>
  refusalFor(file, 'is damaged, and cannot be shown. Try another copy of it.');

async function typeOf(file: File): Promise<string> {
  if (file.size === 0) throw refusalFor(file, 'is empty.');
  if (file.size > LOGO_FILE.megabytes * 2 ** 20) {
    throw refusalFor(
      file,
      `is over ${LOGO_FILE.megabytes} MB. Save a smaller copy, and choose that.`,
    );
  }
  const text = new TextDecoder('latin1').decode(await file.arrayBuffer());
  // An SVG in UTF-16 can be recognised once its zero bytes are taken out.
  const [, type] =
    SIGNATURES.find(([pattern, kind]) =>
      pattern.test(kind === SVG ? text.replaceAll('\0', '') : text),
    ) ?? [];
  if (!type) throw refusalFor(file, 'is not a PNG, JPEG, WebP or SVG picture.');
  return type;
}

/** Loading reads only the header: the pixels are not decoded until they are drawn. */
const loadImage = (file: File, type: string): Promise<HTMLImageElement> =>
  new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = image.onerror = () => reject(refuseDamaged(file));
    reader.onload = () => (image.src = reader.result as string);
    image.onload = () => resolve(image);
    reader.readAsDataURL(new Blob([file], { type }));
  });

/** An image element would show the top half of a file that has been cut short. */
async function requireWhole(file: File, type: string): Promise<void> {
  const decoder = new ImageDecoder({ data: await file.arrayBuffer(), type });
  const decoded = await decoder.decode().catch(() => null);
  decoded?.image.close();
  decoder.close();
  if (!decoded?.complete) throw refuseDamaged(file);
}

export async function logoFrom(
  file: File,
): Promise<{ png: Uint8Array<ArrayBuffer>; backing: Logo['backing'] }> {
  const type = await typeOf(file);
  const image = await loadImage(file, type);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (type !== SVG && width * height > LOGO_FILE.megapixels * 1e6) {
    const size = `${figure(width)} by ${figure(height)} pixels`;
    throw refusalFor(file, `is ${size}, which is too large. Save a smaller copy, and choose that.`);
  }
  if (type !== SVG) await requireWhole(file, type);

  // The picture is first drawn to find its ink, since a logo is often a small mark on an empty page.
  const whole = { x: 0, y: 0, width, height };
  const ink = findInk(drawArea(image, whole, type === SVG), whole);
  if (!ink) throw refusalFor(file, 'has nothing in it to see.');
  const pen = drawArea(image, ink, type === SVG);
  const png = new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer());
  return { png, backing: backingFor(pen) };
}
