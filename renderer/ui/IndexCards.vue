<script setup lang="ts">
// A box that has split several times has room only for its cards' indices, at the height given.
import { computed } from 'vue';
import type { Card } from '../../electron/contract/table/felt-view.ts';
import { collapseHand } from './collapsed-hand.ts';
import EarlierCards from './EarlierCards.vue';
import PlayingCard from './PlayingCard.vue';

const { cards, places } = defineProps<{ cards: readonly Card[]; places: number }>();
const row = computed(() => collapseHand(cards, places));
</script>

<template>
  <div class="indices">
    <EarlierCards v-if="row.hidden" :count="row.hidden" :width="44" :height="86" :baseline="56" />
    <PlayingCard v-for="(card, place) in row.shown" :key="place" :card cut="index" />
  </div>
</template>

<style scoped>
.indices {
  display: flex;
  min-width: 0;
}
.indices > * {
  min-width: 0;
  height: 100%;
  aspect-ratio: 44 / 86;
}
</style>
