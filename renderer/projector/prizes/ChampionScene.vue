<script setup lang="ts">
import { Crown } from '@lucide/vue';
import type { Champion } from '../../../electron/contract/projector-view.ts';
import { m } from '../../ui/messages.ts';
import { featWords } from '../../ui/prize-words.ts';
import ConfettiFall from '../stage/ConfettiFall.vue';
import StageFrame from '../stage/StageFrame.vue';
import WinnerHero from '../stage/WinnerHero.vue';

defineProps<{ champion: Champion }>();
</script>

<template>
  <StageFrame class="champion">
    <ConfettiFall />
    <WinnerHero
      :heading="m.projector_champions({ count: champion.names.length })"
      :icon="Crown"
      :winners="champion"
      :score="
        featWords({
          measure: 'final',
          amount: champion.chips,
          decidedBy: champion.decidedBy ?? undefined,
        })
      "
    />
  </StageFrame>
</template>

<style scoped>
.champion {
  --name-size: 30vh;
}
</style>
