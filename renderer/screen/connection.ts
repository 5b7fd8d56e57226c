// The screen's connection to the laptop. A browser with no key is sent to the staff's page, where a code is typed.
import { ref, watch } from 'vue';
import type { ScreenView } from '../../electron/contract/staff/screen-view.ts';
import { noteOtherLaptops } from '../handheld/other-laptops.ts';
import { StaffLink } from '../handheld/staff-link.ts';
import { canRemember } from '../handheld/storage.ts';

/** A laptop that has only just started may refuse a key, and then learn it. */
const LEAVE_AFTER_MS = 3000;

export const link = new StaffLink<ScreenView>({
  storedAs: 'screen-key',
  key: new URLSearchParams(location.hash.slice(1)).get('key'),
  addressAt: (address, key) => `${address}screen#key=${key}`,
});

// The whole room can read a television's address bar.
if (canRemember()) history.replaceState(null, '', location.pathname);

watch(
  [link.key, link.view],
  ([key, view], _, onCleanup) => {
    if (view && view.job !== 'screen') link.forget();
    else if (view) noteOtherLaptops(view);
    if (key) return;
    const leaving = setTimeout(
      () => location.replace('/staff'),
      link.isEnded.value ? LEAVE_AFTER_MS : 0,
    );
    onCleanup(() => clearTimeout(leaving));
  },
  { immediate: true },
);

/** How far this device's clock is ahead of the laptop's. */
export const clockLeadMs = ref(0);

watch([link.state, () => link.view.value?.picture?.closing.endsAt], async ([state, endsAt]) => {
  if (state !== 'on' || !endsAt) return;
  const reply = await link.request({ type: 'time' }).catch(() => null);
  if (reply?.ok) clockLeadMs.value = Date.now() - (reply.value as number);
});

// A browser never asks again for a script that it once failed to fetch, and a reload while cut off would lose the picture.
addEventListener('vite:preloadError', () =>
  watch(link.state, (state) => state === 'on' && location.reload(), { immediate: true }),
);
