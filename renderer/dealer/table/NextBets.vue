<script setup lang="ts">
// Phones bet on the coming round while the last one's cards still lie at the box.
import { Smartphone, Users } from '@lucide/vue';
import { figure } from '../../../electron/contract/figures.ts';
import type { BetControls } from '../../../electron/contract/table/controls.ts';
import FitText from '../../ui/FitText.vue';

defineProps<{ controls: BetControls }>();
</script>

<template>
  <p class="next-bets across centred-row" role="group" aria-label="Bets from phones">
    <span class="quiet">Next</span>
    <b v-if="controls.byPhone > 0" class="flex-row shrinks">
      <Smartphone role="img" aria-label="Their own" />
      <FitText :text="figure(controls.byPhone)" :floor="0.5" />
    </b>
    <b v-if="controls.crowd" class="crowd flex-row shrinks">
      <Users role="img" aria-label="Behind" />
      <FitText :text="`${controls.crowd.guests} · ${figure(controls.crowd.staked)}`" :floor="0.5" />
    </b>
  </p>
</template>

<style scoped>
.next-bets {
  gap: 0.3rem;
  height: 1.3rem;
  padding: 0 0.3rem;
  border-radius: 0.35rem;
  background: var(--night);
  font-size: 0.95rem;
}
b {
  gap: 0.1rem;
}
svg {
  width: 0.85rem;
}
.crowd {
  color: var(--sky);
}
</style>
