<script setup lang="ts">
import { Timer } from '@lucide/vue';
import { STEP_SECONDS } from '../../../electron/contract/limits.ts';
import StepRow from '../controls/StepRow.vue';
import type { Draft } from './draft.ts';
import SettingRow from './SettingRow.vue';

const draft = defineModel<Draft>({ required: true });

const RANGE = { least: STEP_SECONDS.fewest, most: STEP_SECONDS.most };
</script>

<template>
  <SettingRow
    :icon="Timer"
    title="A room round’s clock"
    detail="A step ends early once everybody has answered. Bets are timed only while it deals itself."
  >
    <StepRow
      v-model="draft.betSeconds"
      less="Less time to bet"
      more="More time to bet"
      v-bind="RANGE"
    >
      {{ draft.betSeconds }} seconds to bet
    </StepRow>
    <StepRow
      v-model="draft.decideSeconds"
      less="Less time to decide"
      more="More time to decide"
      v-bind="RANGE"
    >
      {{ draft.decideSeconds }} seconds to decide
    </StepRow>
  </SettingRow>
</template>
