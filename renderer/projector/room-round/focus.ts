import { shallowRef, watch, type ShallowRef } from 'vue';
import type { RoomRoundView } from '../../../electron/contract/room-round/views.ts';

export type Focus = 'room' | 'dealer' | 'winners';

/** The room needs this long to see the dealer's last card, and to find its own verdict. */
const BEFORE_WINNERS_MS = 2000;

/** The focus is what has the middle of the felt. */
export function useFocus(phase: () => RoomRoundView['phase']): ShallowRef<Focus> {
  const focus = shallowRef<Focus>('room');
  watch(
    phase,
    (now, before, onCleanup) => {
      if (now !== 'results') focus.value = now === 'dealer' ? 'dealer' : 'room';
      else if (before === undefined || before === 'betting') focus.value = 'winners';
      else {
        const timer = setTimeout(() => (focus.value = 'winners'), BEFORE_WINNERS_MS);
        onCleanup(() => clearTimeout(timer));
      }
    },
    { immediate: true },
  );
  return focus;
}
