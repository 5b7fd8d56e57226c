import { onBeforeUnmount, shallowRef, watch, type ShallowRef } from 'vue';

const CLIMB_MS = 1800;

export function useCountUp(amount: () => number, from = amount()): ShallowRef<number> {
  const shown = shallowRef(from);
  let frame = 0;
  watch(
    amount,
    (to) => {
      cancelAnimationFrame(frame);
      if (to <= shown.value || matchMedia('(prefers-reduced-motion)').matches)
        return void (shown.value = to);
      const [start, began] = [shown.value, performance.now()];
      // Pence would only flicker on the way to whole pounds.
      const step = (to - start) % 100 === 0 ? 100 : 1;
      (function climb(): void {
        const left = Math.max(0, 1 - (performance.now() - began) / CLIMB_MS) ** 3;
        shown.value = to - step * Math.floor((left * (to - start)) / step);
        if (shown.value < to) frame = requestAnimationFrame(climb);
      })();
    },
    { immediate: true },
  );
  onBeforeUnmount(() => cancelAnimationFrame(frame));
  return shown;
}
