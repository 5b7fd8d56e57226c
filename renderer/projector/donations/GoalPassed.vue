<script setup lang="ts">
import { pledgeWords, type Raised } from '../../../electron/contract/donations/views.ts';
import { money } from '../../../electron/contract/money.ts';
import ConfettiFall from '../stage/ConfettiFall.vue';
import StageFrame from '../stage/StageFrame.vue';
import WinnerHero from '../stage/WinnerHero.vue';
import { goalJustPassed } from './goal.ts';
import { useMoment } from './moment.ts';

const { afterMs = 0 } = defineProps<{ raised: Raised; afterMs?: number }>();

const MOMENT_MS = 8000;
const isShown = useMoment('goal', {
  afterMs,
  lastsMs: MOMENT_MS,
  sound: 'triumph',
  finish: () => (goalJustPassed.value = false),
});
</script>

<template>
  <div v-if="isShown" class="cover">
    <StageFrame>
      <ConfettiFall />
      <WinnerHero
        heading="The goal is reached"
        :winners="{ names: [money(raised.total, raised.currency)], others: 0 }"
        :score="`raised for ${raised.title}`"
      >
        <p class="pledges">{{ pledgeWords(raised) }}</p>
      </WinnerHero>
    </StageFrame>
  </div>
</template>

<style scoped>
.cover {
  --name-size: 30vh;
}
.cover :deep(h2) {
  font-size: min(11vh, 7vw);
}
.pledges {
  order: 1;
  color: var(--mist);
  font-size: 3.6vh;
}
</style>
