import { computed, onBeforeUnmount, shallowRef, watch, type ComputedRef } from 'vue';

/** A turn passing from one box to the next changes two, and is shown at once. */
const AT_ONCE = 2;

export interface BoxByBox<Box> {
  readonly boxes: ComputedRef<readonly Box[]>;
  readonly isBehind: ComputedRef<boolean>;
}

/**
 * When the whole table changes, as when it is cleared or paid, one box changes in each frame. The press
 * then shows without waiting for all seven to be drawn. A box that has not changed must be the same object.
 */
export function useBoxByBox<Box>(
  latest: () => readonly Box[],
  comesFirst: (box: Box) => boolean,
): BoxByBox<Box> {
  const shown = shallowRef(latest());
  let frame = 0;
  const behind = (): [number, Box][] =>
    [...latest().entries()].filter(([at, box]) => box !== shown.value[at]);

  function showNext(): void {
    const waiting = behind();
    const [at, box] = waiting.find(([, each]) => comesFirst(each)) ?? waiting[0] ?? [];
    if (at === undefined || !box) return;
    shown.value = shown.value.with(at, box);
    // After the frame that shows this one.
    frame = requestAnimationFrame(() => (frame = requestAnimationFrame(showNext)));
  }
  watch(latest, (boxes) => {
    cancelAnimationFrame(frame);
    if (behind().length > AT_ONCE) showNext();
    else shown.value = boxes;
  });
  onBeforeUnmount(() => cancelAnimationFrame(frame));
  return { boxes: computed(() => shown.value), isBehind: computed(() => behind().length > 0) };
}
