<script setup lang="ts">
import { Hand, ListOrdered, Users } from '@lucide/vue';
import { counted } from '../../../electron/contract/figures.ts';
import { LONGEST_TURN } from '../../../electron/contract/limits.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import StepRow from '../controls/StepRow.vue';
import type { Draft } from './draft.ts';

const draft = defineModel<Draft>({ required: true });

const USUAL_TURN = 5;
const CARDS = [
  [false, 'The app deals'],
  [true, 'Real cards'],
] as const;
const OFFERED = [
  [false, 'Off'],
  [true, 'On'],
] as const;
</script>

<template>
  <ul>
    <li class="grid-row">
      <Hand class="large-icon" />
      <p class="quiet">
        <b class="item-title">The cards</b>Deal from a real shoe, and key in each card. The app
        still adds up, pays and projects.
      </p>
      <ChoiceRow v-model="draft.realCards" label="The cards" :choices="CARDS" />
    </li>
    <li class="grid-row">
      <ListOrdered class="large-icon" />
      <p class="quiet">
        <b class="item-title">A waiting list</b>Those who have played least go first, and the dealer
        is told when a turn is up.
      </p>
      <div class="stack">
        <ChoiceRow
          label="A waiting list"
          :choices="OFFERED"
          :model-value="draft.turnHands > 0"
          @update:model-value="draft.turnHands = $event ? USUAL_TURN : 0"
        />
        <StepRow
          v-if="draft.turnHands > 0"
          v-model="draft.turnHands"
          less="Shorter turns"
          more="Longer turns"
          :least="1"
          :most="LONGEST_TURN"
        >
          {{ counted(draft.turnHands, 'hand') }} a turn
        </StepRow>
      </div>
    </li>
    <li class="grid-row">
      <Users class="large-icon" />
      <p class="quiet">
        <b class="item-title">Betting behind</b>Up to three guests without a seat may bet on each
        box’s cards.
      </p>
      <ChoiceRow v-model="draft.behind" label="Betting behind" :choices="OFFERED" />
    </li>
  </ul>
</template>

<style scoped>
li {
  grid-template-columns: auto minmax(0, 1fr) 17.7rem;
  gap: 1.3rem;
  height: 8.4rem;
  border-top: 1px solid var(--brass-faint);
}

p,
.stack {
  display: grid;
  gap: 0.3rem;
}

p {
  font-size: 1.15rem;
  line-height: 1.3;
}
</style>
