import { computed, onBeforeUnmount, watch, type ComputedRef } from 'vue';
import type { OpenSessionView } from '../../../electron/contract/dealer-view.ts';
import type { Beat } from '../../../electron/contract/felt-view.ts';
import { usePlayback } from '../../ui/playback.ts';
import { usePit } from '../stores/pit.ts';

interface Dealing {
  readonly beat: ComputedRef<Beat | null>;
  /** As far as the room has seen, since a dealer who knew more would say it. */
  readonly session: ComputedRef<OpenSessionView>;
  readonly skipAhead: () => void;
}

export function useDealing(latest: () => OpenSessionView): Dealing {
  const { beat, shown, skip } = usePlayback(() => latest().felt);

  const session = computed((): OpenSessionView => {
    const { controls } = latest();
    if (!beat.value) return latest();
    return {
      ...latest(),
      felt: shown.value,
      controls: {
        ...controls,
        boxes: controls.boxes.map(() => ({
          bet: null,
          insurance: null,
          moves: null,
          inPlay: true,
        })),
        queue: controls.queue && { ...controls.queue, changes: [] },
        deal: { ...controls.deal, sameBets: false, barred: 'After this round' },
      },
    };
  });

  function skipAhead(): void {
    skip();
    void window.dealer.run({ type: 'projector', order: { kind: 'skip-ahead' } });
  }
  const pit = usePit();
  watch(() => pit.view?.wall.skips, skip);
  // The other screens show the books as they are, so the wall must not be left behind them.
  onBeforeUnmount(() => beat.value && skipAhead());

  return { beat, session, skipAhead };
}
