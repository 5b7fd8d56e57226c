import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

interface Notice {
  readonly tone: 'refused' | 'done';
  readonly message: string;
}

const SHOWN_MS = 8000;

export const useNotice = defineStore('notice', () => {
  const current = shallowRef<Notice | null>(null);
  let timer: number | undefined;

  function clear(): void {
    clearTimeout(timer);
    current.value = null;
  }

  const show = (tone: Notice['tone']) => (message: string) => {
    clear();
    current.value = { tone, message };
    timer = setTimeout(clear, SHOWN_MS);
  };

  return { current, clear, refuse: show('refused'), confirm: show('done') };
});
