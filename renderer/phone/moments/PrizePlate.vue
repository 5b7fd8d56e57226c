<script setup lang="ts">
import type { PrizeWon } from '../../../electron/contract/crowd/phone-views.ts';
import { MOMENT, prizeTitle } from './words.ts';

defineProps<{ prizes: readonly PrizeWon[] }>();
</script>

<template>
  <ul class="prizes brass-plate stack" :aria-label="MOMENT.yourPrizes">
    <li v-for="(won, index) in prizes" :key="index">
      <b>{{ prizeTitle(won) }}</b> <bdi v-if="won.prize">{{ won.prize }}</bdi>
    </li>
  </ul>
</template>

<style scoped>
.prizes {
  width: 100%;
  padding: 0.7em;
  border-radius: 0.75em;
  text-align: center;
  overflow-wrap: break-word;
  animation: arrive 300ms;
}
b {
  display: block;
  font-size: 1.5em;
}
</style>
