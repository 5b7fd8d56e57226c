<script setup lang="ts">
import type { Call } from '../ui/closing.ts';

defineProps<{ call: Call }>();
</script>

<template>
  <p class="call" :class="{ timed: call.clock }" role="timer">
    <template v-if="call.clock"
      >Closing in <b>{{ call.clock }}</b></template
    >
    <template v-else>{{ call.words }}</template>
  </p>
</template>

<style scoped>
.call {
  width: max-content;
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
b {
  font-size: var(--clock-size);
  line-height: 1.05;
}
</style>
