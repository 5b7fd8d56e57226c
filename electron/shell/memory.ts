// Left alone, Chromium and V8 keep far more memory than the app has a use for.
import { app } from 'electron';

/** Or V8 grows its room for new objects to 32 MB, and lets as much again of old ones gather. */
export const SMALL_HEAP = '--max-semi-space-size=2 --heap-growing-percent=30';

/** With these, Chromium keeps more of what has been freed, in case it is wanted again. */
const FREED_MEMORY_CACHES = [
  'PartitionAllocLargeThreadCacheSize',
  'PartitionAllocLargeEmptySlotSpanRing',
  'PartitionAllocAdjustSizeWhenInForeground',
];

/** Must be called before the app is ready. */
export function limitPagesMemory(): void {
  app.commandLine.appendSwitch('js-flags', SMALL_HEAP);
  app.commandLine.appendSwitch('disable-features', FREED_MEMORY_CACHES.join());
}
