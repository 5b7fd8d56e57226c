<script setup lang="ts">
import { Hand, LoaderPinwheel, ListOrdered, Users } from '@lucide/vue';
import { counted } from '../../../electron/contract/figures.ts';
import { LONGEST_TURN } from '../../../electron/contract/limits.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { OFF_OR_ON } from '../controls/choices.ts';
import StepRow from '../controls/StepRow.vue';
import type { Draft } from './draft.ts';
import SettingRow from './SettingRow.vue';

const draft = defineModel<Draft>({ required: true });

const USUAL_TURN = 5;
const CARDS = { false: 'The app deals', true: 'Real cards' };
</script>

<template>
  <ul>
    <SettingRow
      :icon="Hand"
      title="The cards"
      detail="Deal from a real shoe, and key in each card. The app still adds up, pays and projects."
    >
      <ChoiceRow v-model="draft.realCards" label="The cards" :choices="CARDS" />
    </SettingRow>
    <SettingRow
      :icon="ListOrdered"
      title="A waiting list"
      detail="Those who have played least go first, and the dealer is told when a turn is up."
    >
      <ChoiceRow
        label="A waiting list"
        :choices="OFF_OR_ON"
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
    </SettingRow>
    <SettingRow
      :icon="Users"
      title="Betting behind"
      detail="Up to three guests without a seat may bet on each box’s cards."
    >
      <ChoiceRow v-model="draft.behind" label="Betting behind" :choices="OFF_OR_ON" />
    </SettingRow>
    <SettingRow
      :icon="LoaderPinwheel"
      title="Roulette"
      detail="A second game at this table, for the same chips. The dealer changes to it between rounds."
    >
      <ChoiceRow v-model="draft.roulette" label="Roulette" :choices="OFF_OR_ON" />
    </SettingRow>
  </ul>
</template>

<style scoped>
ul > li {
  height: 6.2rem;
}
ul > li:nth-child(2) {
  height: 7.2rem;
}
</style>
