<script setup lang="ts">
// The top bar is quiet about this laptop being cut off, since the table deals on.
import { CircleHelp, TriangleAlert, Wifi, WifiOff } from '@lucide/vue';

import type { LinkState, LiveView } from '../../../electron/contract/laptops/views.ts';
import { useScreen } from '../stores/screen.ts';

defineProps<{ live: LiveView; link: LinkState; words: string }>();

const LOOKS = {
  linked: { icon: Wifi, isGrave: false },
  'catching-up': { icon: Wifi, isGrave: false },
  'to-decide': { icon: CircleHelp, isGrave: true },
  closing: { icon: Wifi, isGrave: true },
  'cut-off': { icon: WifiOff, isGrave: true },
  missing: { icon: WifiOff, isGrave: true },
  'not-saving': { icon: TriangleAlert, isGrave: true },
} satisfies Record<LinkState, object>;

const screen = useScreen();
</script>

<template>
  <button
    class="mark flex-row"
    :class="{ 'rose-text': LOOKS[link].isGrave }"
    :aria-label="`Laptops: ${words} ${live.name}`"
    :aria-current="screen.current === 'Laptops' ? 'page' : undefined"
    @click="screen.go('Laptops')"
  >
    <component :is="LOOKS[link].icon" />
    <span class="one-column">
      <small>{{ `${words} ` }}</small>
      <b>{{ live.name }}</b>
    </span>
  </button>
</template>

<style scoped>
.mark {
  flex: none;
  gap: 0.35rem;
  height: 2.35rem;
  padding: 0 0.5rem 0 0.4rem;
  border: 1px solid var(--brass-faint);
  border-radius: 0.5rem;
  font-size: 1rem;
  line-height: 1.05;
  text-align: left;
}
.mark:hover,
[aria-current] {
  background: var(--felt);
}
svg {
  width: 1.1rem;
}
b {
  color: var(--ivory);
  font-weight: 500;
}
</style>
