import type { Beat } from './felt-view.ts';

/** How long each beat is held. Both windows and the phones use these, which is how they keep time. */
export const HOLD_MS: Record<Beat['kind'], number> = {
  shuffle: 1400,
  deal: 200,
  blackjack: 1300,
  split: 600,
  'guest-card': 750,
  peek: 1100,
  'dealer-card': 950,
};

/** Gives a beat with all seven boxes, each as the latest beat so far has it. */
export function wholeBeat(beats: readonly Beat[], place: number): Beat | null {
  const beat = beats[place];
  if (!beat) return null;
  const boxes = beats.slice(0, place + 1).flatMap((each) => each.boxes);
  return { ...beat, boxes: [...new Map(boxes.map((box) => [box.number, box])).values()] };
}
