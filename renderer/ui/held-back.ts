import { computed, onScopeDispose, shallowRef, watch, type ComputedRef } from 'vue';
import { GAP_MS } from './box-by-box.ts';

export interface HeldBack<View> {
  readonly shown: ComputedRef<View>;
  readonly isHeld: ComputedRef<boolean>;
}

/**
 * A press's first frame should hold only what was pressed. So after a change for which it `mustWait`,
 * a view of something else stays as it was until that frame has reached the screen.
 */
export function useHeldBack<View>(
  latest: () => View,
  mustWait: (before: View, now: View) => boolean,
): HeldBack<View> {
  const held = shallowRef<{ readonly view: View } | null>(null);
  let timer: number | undefined;
  watch(latest, (now, before) => {
    if (held.value || !mustWait(before, now)) return;
    held.value = { view: before };
    timer = setTimeout(() => (held.value = null), GAP_MS);
  });
  onScopeDispose(() => clearTimeout(timer));
  return {
    shown: computed(() => (held.value ? held.value.view : latest())),
    isHeld: computed(() => held.value !== null),
  };
}
