<script setup lang="ts">
import { figure, signed } from '../../../electron/contract/figures.ts';
import type { SpinStep } from '../../../electron/contract/history/views.ts';
import { colourOf, winningsOn } from '../../../electron/contract/roulette/rules.ts';
import { placeWords } from '../../../electron/contract/roulette/words.ts';
import '../../ui/roulette/pockets.css';

defineProps<{ step: SpinStep }>();
</script>

<template>
  <section class="spin-bets" aria-label="The bets">
    <header class="flex-row">
      <h3 class="one-line" :class="{ display: !step.guest }" dir="auto">
        {{ step.guest?.name ?? 'The whole room' }}
      </h3>
      <strong v-if="step.pocket" :class="colourOf(step.pocket)">{{ step.pocket }}</strong>
    </header>
    <div v-if="step.bets.length > 0" class="scrolls" tabindex="0">
      <table class="ruled">
        <thead>
          <tr>
            <th>Bet</th>
            <th class="amount">Pays</th>
            <th class="amount">Staked</th>
            <th class="amount">Result</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ on, amount, net } in step.bets" :key="on" :class="{ won: (net ?? 0) > 0 }">
            <td>{{ placeWords(on) }}</td>
            <td class="amount">{{ winningsOn(on, 1) }} to 1</td>
            <td class="amount">{{ figure(amount) }}</td>
            <td class="amount" :class="(net ?? 0) < 0 ? 'rose-text' : 'brass-text'">
              {{ net === null ? '' : signed(net) }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
.spin-bets {
  display: grid;
  grid-template: 4.8rem minmax(0, 1fr) / minmax(0, 1fr);
  overflow: hidden;
  border-radius: 0.5rem;
  background: var(--felt);
}
header {
  justify-content: space-between;
  gap: 1rem;
  padding: 0 1.1rem;
}
h3 {
  font-size: 1.5rem;
}
strong {
  display: grid;
  flex: none;
  place-items: center;
  width: 3.8rem;
  height: 3.8rem;
  border: 0.15rem solid var(--brass);
  border-radius: 50%;
  font-size: 2rem;
}
.ruled thead th {
  background: var(--deep-felt);
}
.ruled td {
  border-color: var(--deep-felt);
}
.ruled .amount {
  min-width: 6rem;
}
.won {
  background: var(--felt-lit);
  font-weight: 700;
}
</style>
