import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';

/** A bar is then in sight within half a second, and a press that is answered sooner draws nothing more. */
const FELT_MS = 400;

/** Whether the host has been kept waiting for anything long enough to be shown so. */
export const useWaiting = defineStore('waiting', () => {
  const longWaits = shallowRef(0);

  async function during<Value>(work: Promise<Value>): Promise<Value> {
    let isLong = false;
    const timer = setTimeout(() => {
      isLong = true;
      longWaits.value++;
    }, FELT_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      if (isLong) longWaits.value--;
    }
  }

  return { isLong: computed(() => longWaits.value > 0), during };
});
