<script setup lang="ts">
import type { Voting } from '../../../electron/contract/crowd/views.ts';
import type { AdviceView } from '../../../electron/contract/table/odds.ts';

defineProps<{ advice: AdviceView | null; voting: Voting | null }>();

/** A chance is shown as 0% or 100% only if it is certain. */
function percentWords(chance: number): string {
  const whole = Math.round(100 * chance);
  if (whole === 0 && chance > 1e-9) return '<1%';
  return whole === 100 && chance < 1 - 1e-9 ? '>99%' : `${whole}%`;
}
</script>

<template>
  <section class="strip night-plate" aria-label="The odds">
    <p v-if="advice?.chances">
      Bust on a card <b>{{ percentWords(advice.chances.bust) }}</b>
    </p>
    <p v-if="voting?.tally" class="hint vote brass-plate">
      <b>{{ voting.tally.percent }}%</b> say <b>{{ voting.tally.move }}</b>
    </p>
    <p v-else-if="voting?.verdict">
      Box {{ voting.verdict.box }}’s best play was <b>{{ voting.verdict.best }}</b>
    </p>
    <p v-else-if="advice?.hint" class="hint brass-plate">
      Best play <b>{{ advice.hint }}</b>
    </p>
    <p v-if="advice?.chances">
      Win by standing <b>{{ percentWords(advice.chances.win) }}</b>
    </p>
  </section>
</template>

<style scoped>
.strip {
  display: flex;
  min-width: 72vh;
  overflow: hidden;
  border-radius: 4vh;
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

.vote:only-child {
  font-size: 1.25em;
}

.hint b {
  color: inherit;
}
</style>
