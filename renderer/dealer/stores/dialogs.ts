import { defineStore } from 'pinia';
import { shallowRef, type Component } from 'vue';
import type { ComponentProps } from 'vue-component-type-helpers';

interface OpenDialog {
  readonly component: Component;
  readonly props: object;
}

/** One dialog at a time. Opening another replaces it. */
export const useDialogs = defineStore('dialogs', () => {
  const current = shallowRef<OpenDialog | null>(null);

  function open<Dialog extends Component>(component: Dialog, props: ComponentProps<Dialog>): void {
    current.value = { component, props: props as object };
  }

  function close(): void {
    current.value = null;
  }

  return { current, open, close };
});
