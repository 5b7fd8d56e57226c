<script setup lang="ts">
import type { PhoneTable } from '../../electron/contract/crowd/phone-views.ts';
import { POINTS } from '../../electron/contract/crowd/views.ts';
import { figure } from '../../electron/contract/figures.ts';
import IndexCards from '../ui/IndexCards.vue';
import { writeLessons } from '../ui/lessons.ts';

defineProps<{ table: PhoneTable | null }>();
</script>

<template>
  <section class="plate stack" aria-label="Points">
    <h2 class="display">Playing along</h2>
    <ul class="lines">
      <li>
        <span>The box that you back wins</span><b>{{ POINTS.win }}</b>
      </li>
      <li>
        <span>It wins with a blackjack</span><b>{{ POINTS.blackjack }}</b>
      </li>
      <li>
        <span>It ties with the dealer</span><b>{{ POINTS.push }}</b>
      </li>
      <li>
        <span>You vote for the best play</span><b>{{ POINTS.bestPlay }}</b>
      </li>
    </ul>
    <p class="quiet">Points come when the round ends. They are not chips.</p>
  </section>
  <section v-if="table" class="plate stack" aria-label="Tonight’s rules">
    <h2 class="display">Tonight’s rules</h2>
    <p>Bets are from {{ figure(table.minBet) }} to {{ figure(table.maxBet) }}.</p>
    <ul class="lines">
      <li v-for="{ heading, words, cards } in writeLessons(table.rules)" :key="heading">
        <p>
          <b class="brass-text">{{ heading }}.</b> {{ words }}
        </p>
        <IndexCards :cards :places="2" aria-hidden="true" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.indices {
  flex: none;
  height: 3rem;
}
</style>
