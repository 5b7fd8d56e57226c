import { KEPT_LOGO } from '../../../electron/contract/limits.ts';
import type { Logo } from '../../../electron/contract/show/show.ts';

type Pen = OffscreenCanvasRenderingContext2D;
type Area = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

/** The area is drawn at the size that is kept. Only a vector picture gains by being enlarged. */
export function drawArea(image: HTMLImageElement, area: Area, enlarge: boolean): Pen {
  const scale = Math.min(
    KEPT_LOGO.side / Math.max(area.width, area.height, 1),
    enlarge ? Infinity : 1,
  );
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  const pen = new OffscreenCanvas(side(area.width), side(area.height)).getContext('2d');
  if (!pen) throw new Error('There is no canvas to draw on');
  pen.imageSmoothingQuality = 'high';
  pen.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  pen.drawImage(image, 0, 0, image.naturalWidth, image.naturalHeight);
  return pen;
}

const pixelsOf = (pen: Pen): ImageData =>
  pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);

/** The pen holds a drawing of the whole `area`. Ink is whatever is not transparent. */
export function findInk(pen: Pen, area: Area): Area | null {
  const { data, width, height } = pixelsOf(pen);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data[pixel * 4 + 3] === 0) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + 1),
      y + 1,
    ];
  }
  if (right === 0) return null;
  const [across, down] = [area.width / width, area.height / height];
  return {
    x: left * across,
    y: top * down,
    width: (right - left) * across,
    height: (bottom - top) * down,
  };
}

/** Dark lettering needs a light card behind it, and the other way round. */
export function backingFor(pen: Pen): Logo['backing'] {
  const { data } = pixelsOf(pen);
  let [inked, dark] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
    inked += alpha;
    if (0.3 * red + 0.59 * green + 0.11 * blue < 110) dark += alpha;
  }
  const solid = inked > 0.98 * 255 * (data.length / 4);
  // A picture with a ground of its own gets a card that matches the ground.
  return (solid ? dark < inked / 2 : dark > inked / 5) ? 'light' : 'dark';
}
