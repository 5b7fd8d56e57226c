<script setup lang="ts">
import type { Card } from '../../electron/contract/table/felt-view.ts';
import PlayingCard from './PlayingCard.vue';

const CARDS: readonly Card[] = ['7C', '8D', '9S', 'JD', 'QC', 'KH', 'AS'];
</script>

<template>
  <div class="mark" aria-hidden="true">
    <PlayingCard
      v-for="(card, index) in CARDS"
      :key="card"
      :card
      :style="{ transform: `rotate(${(index - 3) * 10}deg)` }"
    />
  </div>
</template>

<style scoped>
.mark {
  position: relative;
  width: calc(var(--card-width) * 4.6);
  height: calc(var(--card-width) * 2.05);
}
.mark > * {
  position: absolute;
  left: calc(var(--card-width) * 1.8);
  width: var(--card-width);
  border-radius: 7% / 5%;
  box-shadow: -2px 2px 10px rgb(0 0 0 / 45%);
  transform-origin: 50% 250%;
}
</style>
