<script setup lang="ts">
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import { AWARD_ICONS } from '../../ui/award-icons.ts';
import { m } from '../../ui/messages.ts';
import { featWords } from '../../ui/prize-words.ts';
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
      :heading="m.common_award({ award: view.award.kind })"
      :icon="AWARD_ICONS[view.award.kind]"
      :winners="waiting ? null : view.award"
      :score="featWords(view.award.feat)"
      :prize="view.award.prize"
    />
  </StageFrame>
</template>
