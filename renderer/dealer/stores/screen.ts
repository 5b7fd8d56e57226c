import { defineStore } from 'pinia';
import { computed, ref, shallowRef, type WritableComputedRef } from 'vue';
import type { Screen } from '../../../electron/contract/screens.ts';

export const useScreen = defineStore('screen', () => {
  const current = ref<Screen>('Evenings');
  const page = ref<string>();
  /** A screen with unsaved work sets this, and then decides whether to `leave`. */
  const beforeLeaving = shallowRef<((leave: () => void) => void) | null>(null);

  function leave(then: () => void): void {
    if (beforeLeaving.value) beforeLeaving.value(then);
    else then();
  }

  function go(screen: Screen, toPage?: string): void {
    if (screen !== current.value) leave(() => ([current.value, page.value] = [screen, toPage]));
    else if (toPage) page.value = toPage;
  }

  return { current, page, beforeLeaving, leave, go };
});

/** A screen with several pages opens on the one that it was sent to, or else on its usual one. */
export function usePage<Page extends string>(
  pages: Readonly<Record<Page, string>>,
  usual: NoInfer<Page>,
): WritableComputedRef<Page> {
  const screen = useScreen();
  return computed({
    get: () => (Object.keys(pages) as Page[]).find((page) => page === screen.page) ?? usual,
    set: (page) => (screen.page = page),
  });
}
