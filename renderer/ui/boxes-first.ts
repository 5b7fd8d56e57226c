import { computed, onScopeDispose, shallowRef, watch, type ComputedRef } from 'vue';
import type { FeltView } from '../../electron/contract/table/felt-view.ts';
import { GAP_MS } from './box-by-box.ts';

type Phase = FeltView['phase'];

export interface BoxesFirst<View> {
  readonly around: ComputedRef<View>;
  readonly isWaiting: ComputedRef<boolean>;
}

/** A round's first chip sweeps the old round away, and its deal begins the new one. */
const changesWholeTable = (before: Phase, now: Phase): boolean =>
  now !== before && (before === 'results' || before === 'betting');

/**
 * Gives the view for what lies around the boxes. When a press changes the whole table, that waits
 * until the chip or the first card has reached the screen.
 */
export function useBoxesFirst<View>(latest: () => View, phase: () => Phase): BoxesFirst<View> {
  const held = shallowRef<{ readonly view: View } | null>(null);
  let timer: number | undefined;
  watch([latest, phase], ([, now], [view, before]) => {
    if (held.value || !changesWholeTable(before, now)) return;
    held.value = { view };
    timer = setTimeout(() => (held.value = null), GAP_MS);
  });
  onScopeDispose(() => clearTimeout(timer));
  return {
    around: computed(() => (held.value ? held.value.view : latest())),
    isWaiting: computed(() => held.value !== null),
  };
}
