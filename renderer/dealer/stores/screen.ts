import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Screen } from '../../../electron/contract/screens.ts';

export const useScreen = defineStore('screen', () => {
  const current = ref<Screen>('Evenings');
  /** Set by a screen with unsaved work, which then decides whether to `leave`. */
  const beforeLeaving = shallowRef<((leave: () => void) => void) | null>(null);

  function leave(then: () => void): void {
    if (beforeLeaving.value) beforeLeaving.value(then);
    else then();
  }

  function go(screen: Screen): void {
    if (screen !== current.value) leave(() => (current.value = screen));
  }

  return { current, beforeLeaving, leave, go };
});
