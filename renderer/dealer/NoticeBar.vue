<script setup lang="ts">
import { CircleAlert, CircleCheck, X } from '@lucide/vue';
import { useNotice } from './stores/notice.ts';

defineProps<{ atTheTable: boolean }>();
const notice = useNotice();
</script>

<template>
  <div
    v-if="notice.current"
    class="notice flex-row"
    :class="[notice.current.tone, { low: !atTheTable }]"
    role="alert"
    @mousedown.prevent
    @click="notice.clear"
  >
    <component :is="notice.current.tone === 'done' ? CircleCheck : CircleAlert" />
    <p>{{ notice.current.message }}</p>
    <button class="centred-row" aria-label="Dismiss"><X /></button>
  </div>
</template>

<style scoped>
/* A notice lies over the autocue, where the dealer is already looking, and hides no button. */
.notice {
  position: fixed;
  inset: 3.15rem 0.5rem auto 21rem;
  z-index: 1;
  gap: 0.9rem;
  min-height: 4.1rem;
  padding-left: 1.2rem;
  border: 1px solid var(--brass);
  border-radius: 0.65rem;
  background: var(--night-lit);
  box-shadow: 0 0.25rem 1rem rgb(0 0 0 / 50%);
  font-size: 1.4rem;
  font-weight: 600;
}
/* Screens other than the table keep their tools along the top, so a notice goes below. */
.low {
  inset: auto 0 1.2rem;
  width: fit-content;
  max-width: 70%;
  margin: auto;
}
.refused {
  border-color: var(--rose);
  background: var(--claret);
}
p {
  flex: 1;
  overflow-wrap: anywhere;
}
svg {
  width: 1.7rem;
}
button {
  width: 4rem;
  height: 4rem;
}
</style>
