<script setup lang="ts">
import { CircleDot, Coins, Hand, LoaderPinwheel, Timer } from '@lucide/vue';
import { STEP_SECONDS } from '../../../electron/contract/limits.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { OFF_OR_ON } from '../controls/choices.ts';
import StepRow from '../controls/StepRow.vue';
import type { Draft } from './draft.ts';
import SettingRow from './SettingRow.vue';

const draft = defineModel<Draft>({ required: true });

const WHEELS = { 'single-zero': 'Single zero', 'double-zero': 'Double zero' };
const SPINS = { false: 'The app spins', true: 'A real wheel' };
</script>

<template>
  <ul>
    <SettingRow
      :icon="LoaderPinwheel"
      title="The wheel"
      detail="The house keeps 2.7% of the bets with one zero, and 5.3% with two."
    >
      <ChoiceRow v-model="draft.wheel" label="The wheel" :choices="WHEELS" />
    </SettingRow>
    <SettingRow
      :icon="Hand"
      title="The spin"
      detail="Spin a wheel of your own, and key in its number. The app still pays."
    >
      <ChoiceRow v-model="draft.realWheel" label="The spin" :choices="SPINS" />
    </SettingRow>
    <SettingRow
      :icon="CircleDot"
      title="Half back on zero"
      detail="Red, black, odd, even, low and high lose only half to a zero."
    >
      <ChoiceRow v-model="draft.halfBack" label="Half back on zero" :choices="OFF_OR_ON" />
    </SettingRow>
    <SettingRow
      :icon="Coins"
      title="Smaller bets on long odds"
      detail="One lucky number then cannot outweigh a night’s blackjack."
    >
      <ChoiceRow
        v-model="draft.limitsEachBet"
        label="Smaller bets on long odds"
        :choices="OFF_OR_ON"
      />
    </SettingRow>
    <SettingRow
      :icon="Timer"
      title="The clock"
      detail="Bets are timed only while the wheel spins itself."
    >
      <StepRow
        v-model="draft.spinSeconds"
        less="Less time to bet"
        more="More time to bet"
        :least="STEP_SECONDS.fewest"
        :most="STEP_SECONDS.most"
        :step="5"
      >
        {{ draft.spinSeconds }} seconds to bet
      </StepRow>
    </SettingRow>
  </ul>
</template>

<style scoped>
ul > li {
  height: 5.15rem;
}
</style>
