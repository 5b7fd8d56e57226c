import { computed, onBeforeUnmount, shallowRef, type ComputedRef } from 'vue';
import { loudspeaker } from '../sound/loudspeaker.ts';
import type { Sound } from '../sound/sounds.ts';

type Moment = 'goal' | 'gift';

interface Staging {
  readonly afterMs: number;
  readonly lastsMs: number;
  readonly sound: Sound;
  readonly finish: () => void;
}

export const momentOnShow = shallowRef<Moment | null>(null);

/** Gives whether the moment is on show. A deal or a ceremony ends it, and one that has not begun waits for the next pause. */
export function useMoment(moment: Moment, staging: Staging): ComputedRef<boolean> {
  const isShown = computed(() => momentOnShow.value === moment);

  function end(): void {
    clearTimeout(timer);
    if (!isShown.value) return;
    momentOnShow.value = null;
    staging.finish();
  }

  let timer = setTimeout(() => {
    momentOnShow.value = moment;
    loudspeaker.play(staging.sound);
    timer = setTimeout(end, staging.lastsMs);
  }, staging.afterMs);
  onBeforeUnmount(end);
  return isShown;
}
