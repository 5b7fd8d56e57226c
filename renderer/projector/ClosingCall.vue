<script setup lang="ts">
import type { Call } from '../ui/closing.ts';
import FitText from '../ui/FitText.vue';
import { bold } from './bold.ts';
import BoldInputs from './BoldInputs.vue';

defineProps<{ call: Call }>();
</script>

<template>
  <p class="call" :class="{ timed: call.clock }" role="timer">
    <FitText :key="call.clock?.length" :floor="0.5">
      <BoldInputs :words="call.clock ? call.words.replace(call.clock, bold) : call.words" />
    </FitText>
  </p>
</template>

<style scoped>
.call {
  width: max-content;
  max-width: 100%;
  padding: 0 0.55em 0.12em;
  border: max(1px, 0.2vh) solid var(--rose);
  border-radius: 0.45em;
  background: var(--claret);
  font-size: var(--call-size);
  font-weight: 700;
}
.timed {
  font-size: calc(var(--call-size) * 0.66);
}
.call :deep(b) {
  font-size: var(--clock-size);
  line-height: 1.05;
}
</style>
