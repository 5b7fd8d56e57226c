<script setup lang="ts">
import { computed } from 'vue';
import { signed } from '../../../electron/contract/figures.ts';
import { stakedOn } from '../../../electron/contract/roulette/rules.ts';
import type { OwnSpin, PhoneRoulette } from '../../../electron/contract/roulette/views.ts';
import FittedScreen from '../../handheld/FittedScreen.vue';
import type { Betting } from '../play/betting/offers.ts';
import NextRound from '../play/result/NextRound.vue';
import OutcomePlate from '../play/result/OutcomePlate.vue';
import { BET } from '../play/words.ts';
import BetLines from './BetLines.vue';
import { layDown, repeatable } from './bets.ts';
import PocketDisc from './PocketDisc.vue';
import { resultLines } from './result-lines.ts';
import { colourWords, SPIN_RESULT } from './words.ts';

const { betting, roulette, spin } = defineProps<{
  betting: Betting;
  roulette: PhoneRoulette;
  spin: OwnSpin;
}>();
const emit = defineEmits<{ next: [] }>();

const lines = computed(() => resultLines(spin));
const won = computed(() => lines.value.filter(({ isGood }) => isGood).length);
const again = computed(() => repeatable(betting, roulette.rules));

function betAgain(): void {
  if (again.value) layDown(again.value);
  emit('next');
}
</script>

<template>
  <FittedScreen :label="SPIN_RESULT.label">
    <div v-if="spin.pocket" class="number centred-row">
      <PocketDisc :pocket="spin.pocket" />
      <h2 class="heading">{{ colourWords(spin.pocket) }}</h2>
    </div>
    <OutcomePlate
      :headline="spin.net ? signed(spin.net) : SPIN_RESULT.level"
      :why="SPIN_RESULT.howManyWon(won, spin.bets.length)"
      :is-win="(spin.net ?? 0) > 0"
    />
    <template #controls>
      <BetLines :lines :aria-label="SPIN_RESULT.bets" />
      <NextRound
        :betting
        :may-repeat="again !== null"
        :change="SPIN_RESULT.changeBets"
        :next="SPIN_RESULT.nextSpin"
        @next="emit('next')"
      >
        <button v-if="again" class="button main again" @click="betAgain">
          {{ BET.sameAgain(stakedOn(again)) }}
        </button>
      </NextRound>
    </template>
  </FittedScreen>
</template>

<style scoped>
.number {
  --disc: clamp(64px, 34vh - 90px, 240px);

  flex: 1 0 auto;
  gap: var(--gap) 0.8em;
  animation: fade-in 250ms;
}
.heading {
  font-size: 1.5em;
}
.again {
  font-size: 1.15em;
  white-space: nowrap;
}
@media (orientation: landscape) and (min-width: 480px) {
  .number {
    --disc: min(36vh, 240px);
  }
}
@media (orientation: portrait) and (min-height: 700px) {
  .number {
    flex-direction: column;
  }
}
</style>
