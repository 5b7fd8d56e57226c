<script setup lang="ts">
// The line says how to connect, and after a while what is likeliest to be in the way.
import { CircleCheck, Smartphone, TriangleAlert } from '@lucide/vue';
import { computed, onBeforeUnmount, ref } from 'vue';
import { REACH_WORDS } from '../../../electron/contract/crowd/reach-words.ts';
import type { PhonesPage } from '../../../electron/contract/crowd/views.ts';

const { reach } = defineProps<{ reach: PhonesPage['reach'] }>();

/** The host needs this long to take a phone out and scan. */
const PATIENCE_MS = 25_000;

const hasWaited = ref(false);
const timer = setTimeout(() => (hasWaited.value = true), PATIENCE_MS);
onBeforeUnmount(() => clearTimeout(timer));

const state = computed(() => {
  if (reach === 'reached')
    return { icon: CircleCheck, tone: 'reached', words: 'A phone has got through.' };
  if (hasWaited.value || !['untried', 'page-only'].includes(reach))
    return { icon: TriangleAlert, tone: 'rose-text', words: REACH_WORDS[reach] };
  const words =
    'Join the same Wi-Fi as this laptop, and scan the code. If Windows or macOS asks about the network, allow it.';
  return { icon: Smartphone, tone: '', words };
});
</script>

<template>
  <p class="state" :class="state.tone" role="status">
    <component :is="state.icon" />{{ state.words }}
  </p>
</template>

<style scoped>
.state {
  display: flex;
  align-items: start;
  gap: 0.6rem;
  font-size: 1.15rem;
  line-height: 1.25;
}
.reached {
  padding: 0.8rem;
  border-radius: 0.6rem;
  background: var(--felt-lit);
  font-weight: 600;
}
</style>
