import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { RoomRoundView } from '../../../electron/contract/room-round/views.ts';

export type Focus = 'room' | 'dealer' | 'winners';

/** The room needs this long to find its own verdict. */
const BEFORE_WINNERS_MS = 1500;

/** The focus is what has the middle of the felt. The run keeps it until the dealer shows a second card. */
export function useFocus(round: () => RoomRoundView): ComputedRef<Focus> {
  const showsWinners = shallowRef(round().phase === 'results');
  watch(
    () => round().phase === 'results',
    (isOver, _, onCleanup) => {
      showsWinners.value = false;
      if (!isOver) return;
      const timer = setTimeout(() => (showsWinners.value = true), BEFORE_WINNERS_MS);
      onCleanup(() => clearTimeout(timer));
    },
  );
  return computed(() => {
    if (showsWinners.value) return 'winners';
    return round().dealer.cards.length > 1 ? 'dealer' : 'room';
  });
}
