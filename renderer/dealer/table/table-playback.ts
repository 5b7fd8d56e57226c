import { computed, onBeforeUnmount, watch, type ComputedRef } from 'vue';
import { STAGES } from '../../../electron/contract/running-order/stages.ts';
import type { TableControls } from '../../../electron/contract/table/controls.ts';
import type { Beat } from '../../../electron/contract/table/felt-view.ts';
import { useClosingCall } from '../../ui/closing.ts';
import { usePlayback } from '../../ui/playback.ts';
import { reuseUnchanged } from '../../ui/views.ts';
import { useClient } from '../client.ts';
import type { TableEvening } from './table-evening.ts';

interface TablePlayback {
  readonly beat: ComputedRef<Beat | null>;
  /** The evening is shown only as far as the room has seen it: a dealer who knew more would say so. */
  readonly evening: ComputedRef<TableEvening>;
  readonly skipAhead: () => void;
}

const AFTER_PLAY = STAGES.slice(STAGES.indexOf('count'));

const hideChangeOver = (controls: TableControls): TableControls => ({
  ...controls,
  queue: controls.queue && { ...controls.queue, changes: [] },
});

const disableControls = (controls: TableControls): TableControls => ({
  ...hideChangeOver(controls),
  boxes: controls.boxes.map(() => ({ bet: null, insurance: null, moves: null, inPlay: true })),
  deal: { ...controls.deal, sameBets: false, barred: 'After this round' },
});

export function useTablePlayback(latest: () => TableEvening): TablePlayback {
  const { beat, shown, skip } = usePlayback(() => latest().felt);

  const call = useClosingCall(() => latest().closing);
  const isClosed = computed(() => call.value?.closed || AFTER_PLAY.includes(latest().order.stage));

  function buildShownView(): TableEvening {
    const { controls } = latest();
    return {
      ...latest(),
      felt: shown.value,
      controls: beat.value
        ? disableControls(controls)
        : isClosed.value
          ? hideChangeOver(controls)
          : controls,
    };
  }
  const evening = computed<TableEvening>((before) => reuseUnchanged(before, buildShownView()));

  function skipAhead(): void {
    skip();
    void client.sendQuietly({ type: 'projector', order: { kind: 'skip-ahead' } });
  }
  const client = useClient();
  watch(() => client.view?.projector.skips, skip);
  // The other screens show the books as they are, so the projector must not be left behind them.
  onBeforeUnmount(() => beat.value && skipAhead());

  return { beat, evening, skipAhead };
}
