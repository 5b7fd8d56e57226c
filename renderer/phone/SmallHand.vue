<script setup lang="ts">
import type { CardsView } from '../../electron/contract/table/felt-view.ts';
import { totalWords } from '../ui/hand-words.ts';
import IndexCards from '../ui/IndexCards.vue';

defineProps<{ hand: CardsView; places: number }>();
</script>

<template>
  <span class="hand flex-row">
    <IndexCards v-if="places > 0" :cards="hand.cards" :places />
    <b :class="{ bust: hand.bust }">{{ totalWords(hand).replaceAll(' ', '') }}</b>
  </span>
</template>

<style scoped>
.hand {
  flex: none;
  gap: 0.3em;
}
.indices {
  height: 1.75em;
}
b {
  min-width: 1.1em;
  text-align: right;
}
.bust {
  text-decoration: line-through;
}
</style>
