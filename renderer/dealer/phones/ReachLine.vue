<script setup lang="ts">
// The line says how to connect, and after a while what is likeliest to be in the way.
import { CircleCheck, Smartphone, TriangleAlert } from '@lucide/vue';
import { computed, onBeforeUnmount, ref } from 'vue';
import type { PhonesPage } from '../../../electron/contract/crowd/views.ts';

const { reach } = defineProps<{ reach: PhonesPage['reach'] }>();

/** The host needs this long to take a phone out and scan. */
const PATIENCE_MS = 25_000;
const FAILURE_WORDS: Record<Exclude<PhonesPage['reach'], 'reached'>, string> = {
  untried:
    'No phone has got through. Most often the Wi-Fi keeps its devices apart, as a venue’s does: use your own router. Or this laptop’s firewall is in the way, or the phone is on mobile data.',
  'page-only':
    'A phone fetched the page but could not stay connected. Switch off its VPN or data saver.',
  'no-network': 'This laptop is on no network. Join the router’s Wi-Fi.',
  'this-laptop-only': 'No phone can get through while Network is set to this laptop only.',
  'virtual-adapter':
    'That address is a VPN’s or a virtual adapter’s. Choose the room’s Wi-Fi under Network.',
};

const hasWaited = ref(false);
const timer = setTimeout(() => (hasWaited.value = true), PATIENCE_MS);
onBeforeUnmount(() => clearTimeout(timer));

const state = computed(() => {
  if (reach === 'reached')
    return { icon: CircleCheck, tone: 'reached', words: 'A phone has got through.' };
  if (hasWaited.value || !['untried', 'page-only'].includes(reach))
    return { icon: TriangleAlert, tone: 'rose-text', words: FAILURE_WORDS[reach] };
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
