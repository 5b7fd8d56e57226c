<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { counted } from '../../../electron/contract/figures.ts';
import type { Champion } from '../../../electron/contract/projector-view.ts';
import ConfettiFall from '../stage/ConfettiFall.vue';
import StageFrame from '../stage/StageFrame.vue';
import WinnerHero from '../stage/WinnerHero.vue';

defineProps<{ champion: Champion }>();
</script>

<template>
  <StageFrame class="champion">
    <ConfettiFall />
    <WinnerHero
      :heading="champion.names.length > 1 ? 'The champions' : 'The champion'"
      :icon="Crown"
      :winners="champion"
      :score="`${counted(champion.chips, 'chip')} in the final${champion.decidedBy ? `, ${champion.decidedBy}` : ''}`"
    />
  </StageFrame>
</template>

<style scoped>
.champion {
  --name-size: 30vh;
}
</style>
