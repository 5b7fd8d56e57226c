import { shallowRef, watch, type ShallowRef } from 'vue';

/** Gives whether it is the first thing's turn, of two that share a place while there are `both`. */
export function useTurns(both: () => boolean, turnMs: number): ShallowRef<boolean> {
  const isFirstsTurn = shallowRef(true);
  watch(
    both,
    (areBoth, _, onCleanup) => {
      isFirstsTurn.value = true;
      if (!areBoth) return;
      const timer = setInterval(() => (isFirstsTurn.value = !isFirstsTurn.value), turnMs);
      onCleanup(() => clearInterval(timer));
    },
    { immediate: true },
  );
  return isFirstsTurn;
}
