import { onBeforeUnmount, ref, watch, type Ref } from 'vue';
import { findHandToPlay } from '../../ui/hand-in-play.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { hasJustTyped } from './real-cards.ts';
import type { TableEvening } from './table-evening.ts';

const PAUSE_MS = 350;

/** The moment changes whenever a second tap would land on something that the first did not mean. */
function momentOf({ felt, roomRound }: TableEvening): string | null {
  if (felt.phase === 'betting') return null;
  // From one card to the next there is no pause, or the dealer could not key at their own pace.
  if (felt.wanted) return felt.wanted.kind === 'peek' ? 'peek' : 'card';
  // One box's answer moves no other box's buttons, so a room round pauses only between its steps.
  if (roomRound) return [felt.round, roomRound.round.phase, roomRound.round.cards.length].join();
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
export function usePause(evening: () => TableEvening): Pause {
  const dialogs = useDialogs();
  const on = ref(false);
  let timer: number | undefined;

  function start(): void {
    clearTimeout(timer);
    on.value = true;
    timer = setTimeout(() => (on.value = false), PAUSE_MS);
  }
  watch(
    () => momentOf(evening()),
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
