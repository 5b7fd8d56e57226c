import { computed, ref, watch, type ComputedRef } from 'vue';
import type { ClockView } from '../../electron/contract/table-games/views.ts';

/** The window wakes only as each second passes, and not at all while the clock is held. */
export function useSecondsLeft(clock: () => ClockView): ComputedRef<number> {
  const msLeft = ref(0);
  watch(
    clock,
    ({ ms, msLeft: msHeld, endsAt }, _, onCleanup) => {
      let timer: number | undefined;
      onCleanup(() => clearTimeout(timer));
      (function tick(): void {
        msLeft.value = endsAt === null ? msHeld : Math.max(0, Math.min(ms, endsAt - Date.now()));
        if (endsAt !== null && msLeft.value > 0)
          timer = setTimeout(tick, msLeft.value % 1000 || 1000);
      })();
    },
    { immediate: true },
  );
  return computed(() => Math.ceil(msLeft.value / 1000));
}
