<script setup lang="ts">
import { AWARD_NAMES } from '../../../electron/contract/prizes/views.ts';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import { AWARD_ICONS } from '../../ui/award-icons.ts';
import ConfettiFall from '../stage/ConfettiFall.vue';
import StageFrame from '../stage/StageFrame.vue';
import WinnerHero from '../stage/WinnerHero.vue';
import { useSuspense } from './suspense.ts';

const { view, switchedTo } = defineProps<{ view: SceneOf<'award'>; switchedTo: boolean }>();

const waiting = useSuspense(
  () => view.award.kind,
  () => view.fresh,
  switchedTo,
);
</script>

<template>
  <StageFrame :searching="waiting">
    <ConfettiFall v-if="!waiting" />
    <WinnerHero
      :heading="AWARD_NAMES[view.award.kind]"
      :icon="AWARD_ICONS[view.award.kind]"
      :winners="waiting ? null : view.award"
      :score="view.award.feat"
      :prize="view.award.prize"
    />
  </StageFrame>
</template>
