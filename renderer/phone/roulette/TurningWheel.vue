<script setup lang="ts">
// This wheel has no numbers and no ball, so that nobody can take it for the one that decides.
import { computed } from 'vue';
import { colourOf, POCKETS, type Wheel } from '../../../electron/contract/roulette/rules.ts';

const { wheel } = defineProps<{ wheel: Wheel; isSpinning: boolean }>();

const colours = computed(() => POCKETS[wheel].map(colourOf));
</script>

<template>
  <svg :class="{ spinning: isSpinning }" viewBox="-50 -50 100 100" aria-hidden="true">
    <circle class="bowl" r="48.5" />
    <circle
      v-for="(colour, index) in colours"
      :key="index"
      class="pocket"
      :class="colour"
      r="35"
      :pathLength="colours.length"
      :stroke-dasharray="`0.9 ${colours.length}`"
      :stroke-dashoffset="-index"
    />
    <circle class="cone" r="27" />
    <path d="M-17 0H17M0 -17V17" />
    <circle class="boss" r="5.5" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: var(--disc);
  height: var(--disc);
}
.spinning {
  animation: turn 3s linear infinite;
}
.bowl {
  fill: var(--brass-line);
  stroke: var(--night);
  stroke-width: 3;
}
.pocket {
  fill: none;
  stroke: #14713f;
  stroke-width: 18;
}
.red {
  stroke: var(--red);
}
.black {
  stroke: var(--ink);
}
.cone {
  fill: var(--night);
  stroke: var(--brass-line);
}
path {
  stroke: var(--brass);
  stroke-width: 3;
  stroke-linecap: round;
}
.boss {
  fill: var(--brass);
}
@keyframes turn {
  to {
    transform: rotate(1turn);
  }
}
</style>
