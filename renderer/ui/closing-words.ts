import { computed, ref, watchEffect, type ComputedRef } from 'vue';
import type { Closing } from '../../electron/contract/prizes.ts';

const HANDS_LEFT = ['Table closed', 'Last hand', 'Last two hands', 'Last three hands'];

export function closingWords({ endsAt, handsLeft }: Closing, now: number): string | null {
  if (handsLeft !== null) return HANDS_LEFT[handsLeft] ?? null;
  if (endsAt === null) return null;
  const seconds = Math.ceil((endsAt - now) / 1000);
  if (seconds <= 0) return 'Time is up';
  return `Closing in ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** It keeps time only while there is a countdown. */
export function useClosingWords(closing: () => Closing | undefined): ComputedRef<string | null> {
  const now = ref(Date.now());
  watchEffect((onCleanup) => {
    if (!closing()?.endsAt) return;
    now.value = Date.now();
    const clock = setInterval(() => (now.value = Date.now()), 250);
    onCleanup(() => clearInterval(clock));
  });
  return computed(() => {
    const called = closing();
    return called ? closingWords(called, now.value) : null;
  });
}
