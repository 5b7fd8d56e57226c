<script setup lang="ts">
import type { PhoneHand } from '../../../../electron/contract/crowd/phone-views.ts';
import type { CardsView } from '../../../../electron/contract/table/felt-view.ts';
import { m } from '../../../ui/messages.ts';
import FittedScreen from '../../../handheld/FittedScreen.vue';
import DealerRow from '../felt/DealerRow.vue';
import HandsOnFelt from '../felt/HandsOnFelt.vue';
import OutcomePlate from './OutcomePlate.vue';
import type { Explanation } from './reasons.ts';

defineProps<{
  dealer: CardsView;
  hands: readonly PhoneHand[];
  explanation: Explanation;
  isWin: boolean;
}>();
</script>

<template>
  <FittedScreen :label="m.phone_result_label()">
    <DealerRow :dealer />
    <HandsOnFelt :hands cards-only />
    <OutcomePlate :headline="explanation.headline" :why="explanation.why" :is-win />
    <template #controls>
      <ul
        v-if="explanation.reasons.length > 0"
        class="reasons plate lines"
        :aria-label="m.phone_result_why()"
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
.reasons {
  --line-padding: min(0.4em, var(--gap) * 0.75 - 1.5px);

  padding: calc(var(--gap) * 0.4) 0.8em;
  font-size: 0.95em;
  overflow-wrap: break-word;
}
</style>
