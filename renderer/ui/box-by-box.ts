import { computed, onScopeDispose, shallowRef, watch, type ComputedRef } from 'vue';
import type { BoxView } from '../../electron/contract/table/felt-view.ts';

/** A turn passing from one box to the next changes two boxes, and is shown at once. */
const MOST_AT_ONCE = 2;
/** One box needs this long to reach the screen before the next is drawn. */
export const GAP_MS = 40;

/** When a press clears the table, the box that was pressed has a new bet and changes first. */
const hasNewBet = ({ bet, hands }: BoxView): boolean =>
  bet > 0 && hands.length < 2 && !hands[0]?.result;

export interface BoxByBox<Box> {
  readonly boxes: ComputedRef<readonly Box[]>;
  readonly isBehind: ComputedRef<boolean>;
}

/**
 * When the whole table changes, as when it is cleared or paid, the boxes change in turn. The press
 * then shows without waiting for all seven to be drawn. An unchanged box must be the same object.
 */
export function useBoxByBox<Box>(
  latest: () => readonly Box[],
  viewOf: (box: Box) => BoxView,
): BoxByBox<Box> {
  const shown = shallowRef(latest());
  let timer: number | undefined;
  const findStaleBoxes = (): [number, Box][] =>
    [...latest().entries()].filter(([at, box]) => box !== shown.value[at]);

  function showNext(): void {
    const waiting = findStaleBoxes();
    const [at, box] = waiting.find(([, each]) => hasNewBet(viewOf(each))) ?? waiting[0] ?? [];
    if (at === undefined || !box) return;
    shown.value = shown.value.with(at, box);
    timer = setTimeout(showNext, GAP_MS);
  }
  watch(latest, (boxes) => {
    clearTimeout(timer);
    if (findStaleBoxes().length > MOST_AT_ONCE) showNext();
    else shown.value = boxes;
  });
  onScopeDispose(() => clearTimeout(timer));
  return {
    boxes: computed(() => shown.value),
    isBehind: computed(() => findStaleBoxes().length > 0),
  };
}
