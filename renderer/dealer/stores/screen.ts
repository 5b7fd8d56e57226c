import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';

export const IN_SESSION = [
  'Table',
  'Guests',
  'Projector',
  'History',
  'Settings',
  'Safety',
] as const;
export const BETWEEN_SESSIONS = ['Evenings', 'Projector', 'Safety'] as const;
export type Screen = (typeof IN_SESSION | typeof BETWEEN_SESSIONS)[number];

export const useScreen = defineStore('screen', () => {
  const current = ref<Screen>('Evenings');
  /** Set by a screen with unsaved work, which then decides whether to `leave`. */
  const beforeLeaving = shallowRef<((leave: () => void) => void) | null>(null);

  function go(screen: Screen): void {
    const leave = (): void => void (current.value = screen);
    if (beforeLeaving.value && screen !== current.value) beforeLeaving.value(leave);
    else leave();
  }

  return { current, beforeLeaving, go };
});
