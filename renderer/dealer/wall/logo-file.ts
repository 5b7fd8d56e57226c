// A host's picture is decoded here, in the sandbox, and only a plain PNG of it goes any further.
import { figure } from '../../../electron/contract/figures.ts';
import { KEPT_LOGO, LOGO_FILE } from '../../../electron/contract/limits.ts';
import { Refused } from '../../../electron/contract/refusal.ts';
import type { Logo } from '../../../electron/contract/show.ts';

const SVG = 'image/svg+xml';

/** By content, since a picture saved from a web page often has the wrong ending. */
const KINDS: readonly (readonly [opening: RegExp, type: string])[] = [
  [/^.PNG/s, 'image/png'],
  [/^ÿØÿ/, 'image/jpeg'],
  [/^RIFF.{4}WEBP/s, 'image/webp'],
  [/^[^<]{0,20}<(.*<)?svg[\s>]/s, SVG],
];

const unfit = (file: File, why: string): Refused => new Refused('malformed', `${file.name} ${why}`);
const damaged = (file: File): Refused =>
  unfit(file, 'is damaged, and cannot be shown. Try another copy of it.');

async function typeOf(file: File): Promise<string> {
  if (file.size === 0) throw unfit(file, 'is empty.');
  if (file.size > LOGO_FILE.megabytes * 2 ** 20) {
    throw unfit(file, `is over ${LOGO_FILE.megabytes} MB. Save a smaller copy, and choose that.`);
  }
  const opening = new TextDecoder('latin1').decode(await file.slice(0, 4096).arrayBuffer());
  const [, type] = KINDS.find(([pattern]) => pattern.test(opening)) ?? [];
  if (!type) throw unfit(file, 'is not a PNG, JPEG, WebP or SVG picture.');
  return type;
}

/** Loading reads only the header: the pixels are not decoded until they are drawn. */
const loaded = (file: File, type: string): Promise<HTMLImageElement> =>
  new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = image.onerror = () => reject(damaged(file));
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
  if (!decoded?.complete) throw damaged(file);
}

/** Dark lettering needs a light card behind it, and the other way round. */
function backingFor({ data }: ImageData): Logo['backing'] | null {
  let [inked, dark] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
    inked += alpha;
    if (0.3 * red + 0.59 * green + 0.11 * blue < 110) dark += alpha;
  }
  if (inked === 0) return null;
  const solid = inked > 0.98 * 255 * (data.length / 4);
  // A picture with a ground of its own is matched instead.
  return (solid ? dark < inked / 2 : dark > inked / 5) ? 'light' : 'dark';
}

/** Throws a refusal that names the file and what is wrong with it. */
export async function logoFrom(
  file: File,
): Promise<{ png: Uint8Array<ArrayBuffer>; backing: Logo['backing'] }> {
  const type = await typeOf(file);
  const image = await loaded(file, type);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (type !== SVG && width * height > LOGO_FILE.megapixels * 1e6) {
    const size = `${figure(width)} by ${figure(height)} pixels`;
    throw unfit(file, `is ${size}, which is too large. Save a smaller copy, and choose that.`);
  }
  if (type !== SVG) await requireWhole(file, type);

  const scale = Math.min(KEPT_LOGO.side / Math.max(width, height, 1), type === SVG ? Infinity : 1);
  const [across = 1, down = 1] = [width, height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = new OffscreenCanvas(across, down);
  const pen = canvas.getContext('2d');
  if (!pen) throw damaged(file);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, across, down);
  const backing = backingFor(pen.getImageData(0, 0, across, down));
  if (!backing) throw unfit(file, 'has nothing in it to see.');
  return { png: new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()), backing };
}
