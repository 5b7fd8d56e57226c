<script setup lang="ts">
// This laptop's name in the top bar. It is quiet about being cut off, since the table deals on.
import { Wifi, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import type { LinkState, LiveView } from '../../../electron/contract/views/laptops.ts';
import { useScreen } from '../stores/screen.ts';

const { live, link } = defineProps<{ live: LiveView; link: LinkState }>();

const WORDS: Record<LinkState, string> = {
  linked: 'Live',
  'cut-off': 'Cut off',
  missing: 'One is off',
};
const screen = useScreen();
const words = computed(() => (link === 'linked' && !live.hub ? 'The hub' : WORDS[link]));
</script>

<template>
  <button
    class="mark flex-row"
    :class="{ 'rose-text': link !== 'linked' }"
    :aria-label="`Laptops: ${words} ${live.name}`"
    :aria-current="screen.current === 'Laptops' ? 'page' : undefined"
    @click="screen.go('Laptops')"
  >
    <component :is="link === 'linked' ? Wifi : WifiOff" />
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
