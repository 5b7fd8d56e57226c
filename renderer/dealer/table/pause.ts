import { onBeforeUnmount, ref, watch, type Ref } from 'vue';
import type { FeltView } from '../../../electron/contract/felt-view.ts';
import { handToPlay } from '../../ui/hand-words.ts';

import { useDialogs } from '../stores/dialogs.ts';

const PAUSE_MS = 350;

/** Changes whenever a second tap would land on something that the first did not mean. */
function moment(felt: FeltView): string | null {
  if (felt.phase === 'betting') return null;
  const turn = handToPlay(felt);
  const hand = turn && [turn.box.number, turn.box.hands.length, turn.place, turn.hand.cards.length];
  return [felt.round, felt.phase, hand].join();
}

/**
 * True for an instant after the turn passes on or a dialog closes, so that a double tap cannot play
 * the next hand, nor a second Enter deal one.
 */
export function usePause(felt: () => FeltView): Ref<boolean> {
  const dialogs = useDialogs();
  const paused = ref(false);
  let timer: number | undefined;

  function pauseIf(needed: boolean): void {
    if (!needed) return;
    clearTimeout(timer);
    paused.value = true;
    timer = setTimeout(() => (paused.value = false), PAUSE_MS);
  }
  watch(
    () => moment(felt()),
    (now) => pauseIf(now !== null),
  );
  watch(
    () => dialogs.current,
    (now) => pauseIf(now === null),
  );
  onBeforeUnmount(() => clearTimeout(timer));
  return paused;
}
