<script setup lang="ts">
import { figure } from '../../../../electron/contract/figures.ts';
import { colourOf } from '../../../../electron/contract/roulette/rules.ts';
import type { RouletteView } from '../../../../electron/contract/roulette/views.ts';
import FitText from '../../../ui/FitText.vue';

defineProps<{ spin: RouletteView }>();

const SHOWN = 9;
</script>

<template>
  <section class="corner">
    <h2 class="display">Spin {{ spin.number }}</h2>
    <p class="quiet">
      <FitText :text="`Limits ${figure(spin.rules.minBet)} to ${figure(spin.rules.maxBet)}`" />
    </p>
    <ol v-if="spin.lastPockets.length > 0" class="across flex-row" aria-label="Last numbers">
      <li
        v-for="(pocket, at) in spin.lastPockets.slice(0, SHOWN)"
        :key="at"
        class="centred"
        :class="colourOf(pocket)"
      >
        {{ pocket }}
      </li>
    </ol>
  </section>
</template>

<style scoped src="../../../ui/roulette/pockets.css" />
<style scoped>
.corner {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: center;
  align-items: baseline;
  gap: 0.2rem 0.8rem;
  padding-left: 0.9rem;
  font-size: 1.1rem;
}
h2 {
  font-size: 1.6rem;
}
ol {
  gap: 0.25rem;
}
li {
  width: 1.9rem;
  height: 1.9rem;
  border: 1px solid var(--brass-line);
  border-radius: 50%;
  font-weight: 700;
}
li:first-child {
  box-shadow: 0 0 0 0.12rem var(--brass);
}
</style>
