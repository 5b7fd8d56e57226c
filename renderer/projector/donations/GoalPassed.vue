<script setup lang="ts">
import type { Raised } from '../../../electron/contract/donations/views.ts';
import { money } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';
import ConfettiFall from '../stage/ConfettiFall.vue';
import StageFrame from '../stage/StageFrame.vue';
import WinnerHero from '../stage/WinnerHero.vue';
import { goalJustPassed } from './goal.ts';
import { useMoment } from './moment.ts';
import { pledgesIn } from './words.ts';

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
        :heading="m.projector_raised_goal_reached()"
        :winners="{ names: [money(raised.total, raised.currency)], others: 0 }"
        :score="m.projector_raised_for({ cause: isolateName(raised.title) })"
      >
        <p class="pledges">{{ m.projector_raised_pledges(pledgesIn(raised)) }}</p>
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
