import { computed, onBeforeUnmount, ref, watch, type ComputedRef } from 'vue';
import { HOLD_MS, wholeBeat } from '../../electron/contract/table/beats.ts';
import type { Beat, FeltView } from '../../electron/contract/table/felt-view.ts';
import { reuseUnchanged } from './views.ts';

export interface Playback {
  /** The beat is `null` once the table has caught up with the view. */
  readonly beat: ComputedRef<Beat | null>;
  readonly shown: ComputedRef<FeltView>;
  readonly skip: () => void;
}

/** Each new turn's beats are played until a later press cuts them short, so they never fall behind. */
export function usePlayback(felt: () => FeltView, playFirst = false): Playback {
  // A window that has just opened shows the table as it stands.
  const beatIndex = ref(Infinity);
  let timer: number | undefined;
  const beat = computed(() => wholeBeat(felt().beats, beatIndex.value));

  function show(index: number): void {
    clearTimeout(timer);
    beatIndex.value = index;
    const kind = beat.value?.kind;
    if (kind) timer = setTimeout(() => show(index + 1), HOLD_MS[kind]);
  }
  watch(
    () => felt().turn,
    () => show(0),
    { immediate: playFirst },
  );
  onBeforeUnmount(() => clearTimeout(timer));

  function buildShownFelt(): FeltView {
    if (!beat.value) return felt();
    const { dealer, boxes } = beat.value;
    const { final } = felt();
    return {
      ...felt(),
      dealer,
      boxes,
      phase: 'playing',
      final: final && { ...final, winners: null },
    };
  }
  const shown = computed<FeltView>((before) => reuseUnchanged(before, buildShownFelt()));
  return { beat, shown, skip: () => show(Infinity) };
}
