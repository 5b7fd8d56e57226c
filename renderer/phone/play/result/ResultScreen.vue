<script setup lang="ts">
import type { PhoneHand } from '../../../../electron/contract/crowd/phone-views.ts';
import type { CardsView } from '../../../../electron/contract/table/felt-view.ts';
import FittedScreen from '../../../handheld/FittedScreen.vue';
import TidySentence from '../../../handheld/TidySentence.vue';
import DealerRow from '../felt/DealerRow.vue';
import HandsOnFelt from '../felt/HandsOnFelt.vue';
import type { Explanation } from './reasons.ts';
import { RESULT } from './words.ts';

defineProps<{
  dealer: CardsView;
  hands: readonly PhoneHand[];
  explanation: Explanation;
  isWin: boolean;
}>();
</script>

<template>
  <FittedScreen :label="RESULT.label">
    <DealerRow :dealer />
    <HandsOnFelt :hands cards-only />
    <p class="outcome must-fit" :class="isWin ? 'brass-plate' : 'night-plate'" role="status">
      <b>{{ explanation.headline }}</b> <TidySentence :words="explanation.why" />
    </p>
    <template #controls>
      <ul
        v-if="explanation.reasons.length > 0"
        class="reasons plate lines"
        :aria-label="RESULT.why"
      >
        <li v-for="({ words, value, isGood }, index) in explanation.reasons" :key="index">
          <span class="shrinks">{{ words }}</span>
          <b :class="{ 'brass-text': isGood }">{{ value }}</b>
        </li>
      </ul>
      <slot />
    </template>
  </FittedScreen>
</template>

<style scoped>
.outcome {
  padding: var(--gap) 0.5em;
  border-radius: 0.75em;
  font-size: 1.1em;
  text-align: center;
  overflow-wrap: break-word;
  animation: fade-in 250ms;
}
.outcome b {
  display: block;
  font-size: min(3.1em, max(7.4vh, 32px));
  line-height: 1.05;
  white-space: nowrap;
}
.reasons {
  --line-padding: min(0.4em, var(--gap) * 0.75 - 1.5px);

  padding: calc(var(--gap) * 0.4) 0.8em;
  font-size: 0.95em;
  overflow-wrap: break-word;
}
</style>
