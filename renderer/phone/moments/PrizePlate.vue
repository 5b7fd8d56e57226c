<script setup lang="ts">
import type { PrizeWon } from '../../../electron/contract/crowd/phone-views.ts';
import { m } from '../../ui/messages.ts';
import { prizeTitle } from './words.ts';

defineProps<{ prizes: readonly PrizeWon[] }>();
</script>

<template>
  <ul class="prizes brass-plate stack" :aria-label="m.phone_prizes_yours()">
    <li v-for="(won, index) in prizes" :key="index">
      <b>{{ prizeTitle(won) }}</b> <bdi v-if="won.prize">{{ won.prize }}</bdi>
    </li>
  </ul>
</template>

<style scoped>
.prizes {
  width: 100%;
  padding: min(1.2em, 3.4vh) 1em;
  border-radius: 0.3em;
  box-shadow:
    inset 0 0 0 5px var(--brass),
    inset 0 0 0 6.5px var(--ink),
    0 0 2em rgb(240 208 137 / 35%);
  text-align: center;
  overflow-wrap: break-word;
  animation: arrive 300ms;
}
b {
  display: block;
  font: 700 1.5em var(--display);
}
</style>
