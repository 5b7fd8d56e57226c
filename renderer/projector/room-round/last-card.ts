import { computed, onBeforeUnmount, shallowRef, watch, type ComputedRef } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import { useReveal } from '../progress.ts';

/** The dealer's last card has this long to land and be read. */
const BEFORE_RESULTS_MS = 700;

/** The view that brings the dealer's last card brings the results too. They wait for it, as they do at the seven boxes. */
export function useLastCardFirst<View extends SceneOf<'room-round'>>(
  latest: () => View,
): ComputedRef<View> {
  const withoutResults = shallowRef<View | null>(null);
  const showResults = (): void => void (withoutResults.value = null);
  let timer: number | undefined;
  useReveal(() => withoutResults.value !== null);
  onBeforeUnmount(() => clearTimeout(timer));

  watch(latest, ({ round, events }, before) => {
    if (!round.results) return showResults();
    const hasDrawn = round.dealer.cards.length > before.round.dealer.cards.length;
    if (before.round.results || !hasDrawn || events.includes('undone')) return;
    withoutResults.value = {
      ...before,
      round: { ...before.round, phase: 'dealer', dealer: round.dealer },
    };
    clearTimeout(timer);
    timer = setTimeout(showResults, BEFORE_RESULTS_MS);
  });
  return computed(() => withoutResults.value ?? latest());
}
