<script setup lang="ts">
import type { AdviceView } from '../../../electron/contract/views/odds.ts';

defineProps<{ advice: AdviceView }>();

/** Only a certainty is shown as one. */
function percent(chance: number): string {
  const whole = Math.round(100 * chance);
  if (whole === 0 && chance > 1e-9) return '<1%';
  return whole === 100 && chance < 1 - 1e-9 ? '>99%' : `${whole}%`;
}
</script>

<template>
  <section class="strip" aria-label="The odds">
    <p v-if="advice.chances">
      Bust on a card <b>{{ percent(advice.chances.bust) }}</b>
    </p>
    <p v-if="advice.hint" class="hint brass-plate">
      Best play <b>{{ advice.hint }}</b>
    </p>
    <p v-if="advice.chances">
      Win by standing <b>{{ percent(advice.chances.win) }}</b>
    </p>
  </section>
</template>

<style scoped>
.strip {
  display: flex;
  min-width: 72vh;
  overflow: hidden;
  border: var(--line) solid var(--brass-line);
  border-radius: 4vh;
  background: var(--night);
  font-size: var(--strip-size);
  white-space: nowrap;
  animation: fade-in 250ms;
}

p {
  flex: 1;
  padding: 0 0.8em 0.1em;
  text-align: center;
}

b {
  margin-left: 0.2em;
  color: var(--brass);
  font-size: 1.25em;
  text-transform: capitalize;
}

.hint {
  font-weight: 600;
}

.hint b {
  color: inherit;
}
</style>
