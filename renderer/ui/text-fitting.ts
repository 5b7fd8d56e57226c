// Changed labels are fitted together, since each measurement after a change lays the page out.

export interface Label {
  readonly box: HTMLElement;
  readonly lines: number;
  readonly floor: number;
  readonly whole: boolean;
}

const STEP = 0.04;
/** Squeezing is the last resort before a word is broken. Other scripts' bold is very wide. */
const SQUEEZES = [
  { letterSpacing: '-0.03em' },
  { fontWeight: '500' },
  { letterSpacing: '-0.06em' },
];

const textRange = new Range();

/** The result is the share of its present size at which the text would fit, or 1 if it does. */
function roomFor({ box, lines, whole }: Label): number {
  const halfALine = box.clientHeight / lines / 2;
  if (whole && box.scrollHeight > box.clientHeight + halfALine) return 1 - STEP / 2;
  // `scrollWidth` is rounded, and a tenth of a pixel too much is enough for an ellipsis.
  textRange.selectNodeContents(box);
  const needed = textRange.getBoundingClientRect().width;
  const { width } = box.getBoundingClientRect();
  return needed > width + 0.02 ? width / needed : 1;
}

/** The generator yields whenever the label needs to be measured. */
function* shrinkToFit({ box: { style }, lines, floor }: Label): Generator<void, void, number> {
  Object.assign(style, { fontSize: '', fontWeight: '', letterSpacing: '', overflowWrap: '' });
  let room = yield;
  for (let scale = 1; room < 1 && scale > floor; room = yield) {
    scale = Math.max(floor, scale - STEP * Math.ceil((scale * (1 - room)) / STEP));
    style.fontSize = `${scale}em`;
  }
  for (const squeeze of lines > 1 ? SQUEEZES : []) {
    if (room === 1) return;
    Object.assign(style, squeeze);
    room = yield;
  }
  if (room < 1 && lines > 1) style.overflowWrap = 'anywhere';
}

type LabelReader = () => Label | null;

const mountedLabels = new Set<LabelReader>();
const labelsToFit = new Set<LabelReader>();
const lastFits = new WeakMap<Element, { read: LabelReader; width: number }>();

/** A neighbour that comes or goes changes a label's room, though its text stays the same. */
const roomWatcher = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const fit = lastFits.get(target);
    if (fit && fit.width !== target.clientWidth) requestAnimationFrame(() => fitAgain(fit.read));
  }
});

function fitWaiting(): void {
  const waiting = [...labelsToFit].flatMap((read) => {
    const label = read();
    return label ? [{ read, label, steps: shrinkToFit(label) }] : [];
  });
  labelsToFit.clear();
  for (const { steps } of waiting) steps.next();
  for (let unfitted = waiting; unfitted.length > 0;) {
    const shares = unfitted.map(({ label }) => roomFor(label));
    unfitted = unfitted.filter(({ steps }, index) => !steps.next(shares[index] ?? 1).done);
  }
  for (const { read, label } of waiting) {
    if (!lastFits.has(label.box)) roomWatcher.observe(label.box);
    lastFits.set(label.box, { read, width: label.box.clientWidth });
  }
}

/** A label is fitted before the next frame, and again when its room, the window or the typefaces change. */
export function keepFitted(read: LabelReader): void {
  if (labelsToFit.size === 0) queueMicrotask(fitWaiting);
  mountedLabels.add(read);
  labelsToFit.add(read);
}

export function stopFitting(read: LabelReader): void {
  mountedLabels.delete(read);
  const label = read();
  if (label) roomWatcher.unobserve(label.box);
}

function fitAgain(read: LabelReader): void {
  if (mountedLabels.has(read)) keepFitted(read);
}

const fitAll = (): void => mountedLabels.forEach(keepFitted);
// Fitting waits a frame, because a page may first answer its new size with a new layout.
window.addEventListener('resize', () => requestAnimationFrame(fitAll));
document.fonts.addEventListener('loadingdone', fitAll);
