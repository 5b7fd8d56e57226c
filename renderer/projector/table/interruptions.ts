import { shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import type { Beat, FeltView } from '../../../electron/contract/table/felt-view.ts';
import { loudspeaker } from '../sound/loudspeaker.ts';

const CALL_MS = 9000;
/** The room needs this long to see how the last hand fell. */
const BEFORE_CHAMPION_MS = 2500;

/** The call stays up while the new guests' bets are taken, but not over cards or after an undo. */
export function useCalledGuests(
  felt: () => Pick<FeltView, 'called' | 'events'> & { readonly phase: string },
): ShallowRef<FeltView['called']> {
  const called = shallowRef<FeltView['called']>([]);
  watch(
    felt,
    (now, before) => {
      if (now.phase !== 'betting' || now.events.includes('undone')) called.value = [];
      else if (now.called.length > 0 && now.called !== before?.called) called.value = now.called;
    },
    { immediate: true },
  );
  watch(
    called,
    (now, _, onCleanup) => {
      if (now.length === 0) return;
      loudspeaker.play('fanfare');
      const timer = setTimeout(() => (called.value = []), CALL_MS);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return called;
}

export function useChampionReveal(
  isWon: () => boolean,
  beat: Ref<Beat | null>,
): ShallowRef<boolean> {
  const crowned = shallowRef(isWon() && !beat.value);
  watch(
    () => isWon() && !beat.value,
    (won, _, onCleanup) => {
      crowned.value = false;
      if (!won) return;
      const timer = setTimeout(() => {
        crowned.value = true;
        loudspeaker.play('triumph');
      }, BEFORE_CHAMPION_MS);
      onCleanup(() => clearTimeout(timer));
    },
  );
  return crowned;
}
