import { shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import type { FoundGuests } from '../../../electron/contract/standings.ts';
import { usePit } from '../stores/pit.ts';

interface GuestSearch {
  readonly found: ShallowRef<FoundGuests | null>;
  /** Resolves once `found` answers what has been typed so far. */
  readonly settled: () => Promise<void>;
}

/** Searches as the dealer types, and again whenever the evening changes. */
export function useGuestSearch(text: Ref<string>, limit: Ref<number>): GuestSearch {
  const pit = usePit();
  const found = shallowRef<FoundGuests | null>(null);
  let latest = Promise.resolve();

  // Replies come back in the order asked, so the last one asked is the one that stays.
  async function ask(): Promise<void> {
    const reply = await window.dealer.findGuests({ text: text.value, limit: limit.value });
    if (reply.ok) found.value = reply.value;
  }
  watch([text, limit, () => pit.view], () => (latest = ask()), { immediate: true, flush: 'sync' });

  return { found, settled: () => latest };
}
