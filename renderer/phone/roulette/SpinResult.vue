<script setup lang="ts">
import { computed } from 'vue';
import { stakedOn } from '../../../electron/contract/roulette/rules.ts';
import type { OwnSpin, PhoneRoulette } from '../../../electron/contract/roulette/views.ts';
import { figure, signed } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import FittedScreen from '../../handheld/FittedScreen.vue';
import { colourWords } from '../../ui/roulette/words.ts';
import type { Betting } from '../play/betting/offers.ts';
import NextRound from '../play/result/NextRound.vue';
import OutcomePlate from '../play/result/OutcomePlate.vue';
import BetLines from './BetLines.vue';
import { layDown, repeatable } from './bets.ts';
import PocketDisc from './PocketDisc.vue';
import { howManyWon, resultLines } from './result-lines.ts';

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
  <FittedScreen :label="m.phone_result_label()">
    <div v-if="spin.pocket" class="number centred-row">
      <PocketDisc :pocket="spin.pocket" />
      <h2 class="heading">{{ colourWords(spin.pocket) }}</h2>
    </div>
    <OutcomePlate
      :headline="spin.net ? signed(spin.net) : m.phone_result_level()"
      :why="howManyWon(won, spin.bets.length)"
      :is-win="(spin.net ?? 0) > 0"
    />
    <template #controls>
      <BetLines :lines :aria-label="m.phone_spin_how_bets_did()" />
      <NextRound
        :betting
        :may-repeat="again !== null"
        :change="m.phone_spin_change_bets()"
        :next="m.phone_spin_next()"
        @next="emit('next')"
      >
        <button v-if="again" class="button main again" @click="betAgain">
          {{ m.phone_bet_same_again_for({ amount: figure(stakedOn(again)) }) }}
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
