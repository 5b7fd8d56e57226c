<script setup lang="ts">
import type { Strategy } from '../../../electron/contract/table/odds.ts';
import StrategyChart from '../../ui/StrategyChart.vue';
import { m } from '../../ui/messages.ts';
import SceneHeading from '../SceneHeading.vue';

defineProps<{ strategy: Strategy | null }>();
</script>

<template>
  <section class="strategy head-and-body">
    <SceneHeading :heading="m.projector_strategy_heading()" :aside="m.projector_strategy_aside()" />
    <StrategyChart v-if="strategy" :chart="strategy.chart" />
  </section>
</template>

<style scoped>
.strategy {
  --chart-height: 60.5vh;

  position: absolute;
  inset: 3vh 2vw 6vh;
  gap: 1.4vh;
  font-size: min(3.7vh, 2.2vw);
}
</style>
