<script setup lang="ts">
import { Circle, CircleCheck } from '@lucide/vue';
import type { Check } from '../../../electron/contract/running-order/views.ts';
import BigButton from '../controls/BigButton.vue';
import { useCures } from '../controls/cure-buttons.ts';

defineProps<{ checks: readonly Check[] }>();

const cures = useCures();
</script>

<template>
  <ul>
    <li v-for="check in checks" :key="check.words" class="grid-row" :class="{ done: check.done }">
      <component
        :is="check.done ? CircleCheck : Circle"
        role="img"
        :aria-label="check.done ? 'Done' : 'To do'"
      />
      <p>{{ check.words }}</p>
      <BigButton
        v-if="!check.done && check.cure"
        :label="cures.wordsFor(check.cure)"
        @click="cures.press(check.cure)"
      />
    </li>
  </ul>
</template>

<style scoped>
ul {
  --button-height: 2.8rem;
  --button-text: 1.15rem;

  overflow-y: auto;
}
li {
  grid-template-columns: auto minmax(0, 1fr) 11rem;
  gap: 0.9rem;
  min-height: 3.45rem;
  padding: 0.3rem 0.25rem;
  border-top: 1px solid var(--night-lit);
  font-size: 1.3rem;
  overflow-wrap: anywhere;
}
li > svg {
  width: 1.7rem;
  color: var(--mist);
  stroke-width: 1.5;
}
.done {
  color: var(--mist);
}
.done > svg {
  color: var(--brass);
  stroke-width: 2;
}
</style>
