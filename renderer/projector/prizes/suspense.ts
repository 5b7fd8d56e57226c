import { onBeforeUnmount, ref, watch, type Ref } from 'vue';
import { SUSPENSE_MS } from '../../../electron/contract/prizes/views.ts';
import { useReveal } from '../progress.ts';
import { loudspeaker } from '../sound/loudspeaker.ts';

/**
 * The result is true for the length of a drum roll, each time that `given` changes to a prize that
 * is `fresh`. A window that has only just opened keeps nobody waiting.
 */
export function useSuspense(
  given: () => unknown,
  fresh: () => boolean,
  switchedTo: boolean,
): Ref<boolean> {
  const waiting = ref(false);
  useReveal(() => waiting.value);
  let timer: number | undefined;
  onBeforeUnmount(() => clearTimeout(timer));

  function reveal(): void {
    waiting.value = false;
    loudspeaker.play('triumph');
  }

  watch(
    given,
    () => {
      clearTimeout(timer);
      waiting.value = fresh();
      if (!waiting.value) return;
      loudspeaker.play('drum-roll');
      timer = setTimeout(reveal, SUSPENSE_MS);
    },
    { immediate: switchedTo },
  );
  return waiting;
}
