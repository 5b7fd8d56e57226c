<script setup lang="ts">
import type { StrategyCard } from '../../electron/contract/exports/papers.ts';
import LogoCard from '../ui/LogoCard.vue';
import { m } from '../ui/messages.ts';
import StrategyChart from '../ui/StrategyChart.vue';
import { edgeWords, rulesWords } from './strategy-words.ts';

defineProps<{ paper: StrategyCard }>();
</script>

<template>
  <ul class="cut-outs">
    <li v-for="copy in 2" :key="copy" class="one-column">
      <header class="flex-row">
        <h1 class="display">{{ m.paper_best_play() }}</h1>
        <span class="display one-line">{{ paper.title }}</span>
        <LogoCard v-if="paper.logo" :logo="paper.logo" />
      </header>
      <StrategyChart :chart="paper.chart" />
      <small>{{ rulesWords(paper.rules) }} {{ edgeWords(paper.houseEdge) }}</small>
    </li>
  </ul>
</template>

<style scoped>
ul {
  --across: 1;
  --chart-height: 70mm;
  --height: 126mm;
  --logo-width: 34mm;
  --logo-height: 12mm;
}

li {
  grid-template-rows: 14mm minmax(0, 1fr) auto;
  gap: 2.5mm;
  padding: 4mm 5mm;
  font-size: 10pt;
}

header {
  gap: 4mm;
}

h1 {
  flex: none;
  font-size: 20pt;
}

span {
  margin-left: auto;
  font-size: 12pt;
}

small {
  color: var(--pencil);
  font-size: 8.5pt;
  text-align: center;
}
</style>
