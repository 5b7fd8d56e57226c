import { defineStore } from 'pinia';
import { computed, shallowRef, type Component } from 'vue';
import type { ComponentProps } from 'vue-component-type-helpers';
import { useAnyway } from './anyway.ts';
import { usePin } from './pin.ts';

interface OpenDialog {
  readonly component: Component;
  readonly props: object;
}

/** One dialog is open at a time, so opening another replaces it. */
export const useDialogs = defineStore('dialogs', () => {
  const current = shallowRef<OpenDialog | null>(null);

  function open<Dialog extends Component>(component: Dialog, props: ComponentProps<Dialog>): void {
    current.value = { component, props: props as object };
  }

  function close(): void {
    current.value = null;
  }

  /** The PIN and the question about another laptop stand over any other dialog, and are dialogs too. */
  const [pin, anyway] = [usePin(), useAnyway()];
  const isAnyOpen = computed(() => Boolean(current.value ?? pin.prompt ?? anyway.prompt));

  return { current, isAnyOpen, open, close };
});
