<script setup lang="ts">
import { CUT_CARD } from '../../../electron/contract/limits.ts';
import type { Rules } from '../../../electron/contract/table/rules.ts';
import StepRow from '../controls/StepRow.vue';
import RuleChoice from './RuleChoice.vue';

const rules = defineModel<Rules>('rules', { required: true });
const cutCard = defineModel<number>('cutCard', { required: true });

const VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];

function togglePair(value: number): void {
  const { noSplit } = rules.value;
  const toggled = noSplit.includes(value)
    ? noSplit.filter((each) => each !== value)
    : [...noSplit, value];
  rules.value = { ...rules.value, noSplit: toggled.sort((a, b) => a - b) };
}
</script>

<template>
  <div class="rules">
    <section class="one-column spaced">
      <h3 class="underlined">The shoe and the dealer</h3>
      <RuleChoice v-model="rules" rule="decks" />
      <div>
        <p class="caption">The cut card comes out after</p>
        <StepRow
          v-model="cutCard"
          less="Cut card earlier"
          more="Cut card later"
          :least="CUT_CARD.earliest"
          :most="CUT_CARD.latest"
          :step="5"
          >{{ cutCard }}% of the shoe</StepRow
        >
      </div>
      <RuleChoice v-model="rules" rule="holeCard" />
      <RuleChoice v-model="rules" rule="originalBetsOnly" />
      <RuleChoice v-model="rules" rule="dealerHitsSoft17" />
    </section>
    <section class="one-column spaced">
      <h3 class="underlined">Paying and doubling</h3>
      <RuleChoice v-model="rules" rule="blackjackPays" />
      <RuleChoice v-model="rules" rule="evenMoney" />
      <RuleChoice v-model="rules" rule="surrender" />
      <RuleChoice v-model="rules" rule="doubleOn" />
      <RuleChoice v-model="rules" rule="doubleAfterSplit" />
    </section>
    <section class="one-column spaced">
      <h3 class="underlined">Splitting</h3>
      <RuleChoice v-model="rules" rule="maxHands" />
      <div>
        <p class="caption">Pairs that may be split</p>
        <div class="choices pairs" role="group" aria-label="Pairs that may be split">
          <button
            v-for="value in VALUES"
            :key="value"
            type="button"
            :aria-pressed="!rules.noSplit.includes(value)"
            @click="togglePair(value)"
          >
            {{ value === 1 ? 'A' : value }}
          </button>
        </div>
      </div>
      <RuleChoice v-model="rules" rule="resplitAces" />
      <RuleChoice v-model="rules" rule="hitSplitAces" />
    </section>
  </div>
</template>

<style scoped>
.rules {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 1.3rem;
}
section {
  align-content: start;
}
.pairs {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
}
.pairs button {
  height: 3.5rem;
  font-size: 1.3rem;
}
.pairs [aria-pressed='false'] {
  text-decoration: line-through;
}
</style>
