import { onBeforeUnmount, ref, watch, type Ref } from 'vue';
import type { FeltView } from '../../../electron/contract/table/felt-view.ts';

import { findHandToPlay } from '../../ui/hand-in-play.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { hasJustTyped } from './real-cards.ts';

const PAUSE_MS = 350;

/** The moment changes whenever a second tap would land on something that the first did not mean. */
function momentOf(felt: FeltView): string | null {
  if (felt.phase === 'betting') return null;
  // From one card to the next there is no pause, or the dealer could not key at their own pace.
  if (felt.wanted) return felt.wanted.kind === 'peek' ? 'peek' : 'card';
  const turn = findHandToPlay(felt);
  const hand = turn && [turn.box.number, turn.box.hands.length, turn.place, turn.hand.cards.length];
  return [felt.round, felt.phase, hand].join();
}

export interface Pause {
  readonly on: Readonly<Ref<boolean>>;
  start(): void;
}

/**
 * The table takes no presses for an instant after the turn passes on or a dialog closes: a double
 * tap must not play the next hand, nor a second Enter deal one.
 */
export function usePause(felt: () => FeltView): Pause {
  const dialogs = useDialogs();
  const on = ref(false);
  let timer: number | undefined;

  function start(): void {
    clearTimeout(timer);
    on.value = true;
    timer = setTimeout(() => (on.value = false), PAUSE_MS);
  }
  watch(
    () => momentOf(felt()),
    // A card's key, unlike a tap on the pad, cannot land on whatever comes next.
    (now, before) => now !== null && !(before === 'card' && hasJustTyped()) && start(),
  );
  watch(
    () => dialogs.isAnyOpen,
    (isOpen) => !isOpen && start(),
  );
  onBeforeUnmount(() => clearTimeout(timer));
  return { on, start };
}
