<script setup lang="ts">
import { computed } from 'vue';
import { counted, figure, signed } from '../../../../electron/contract/figures.ts';
import type { RoomRoundView } from '../../../../electron/contract/room-round/views.ts';
import FitText from '../../../ui/FitText.vue';
import StepClock from '../../../ui/StepClock.vue';
import { useClient } from '../../client.ts';

const { round } = defineProps<{ round: RoomRoundView }>();
const client = useClient();

const lines = computed((): [main: string, aside: string] => {
  const { phase, next, results, players, staked, asked, answered } = round;
  if (results && next.players === 0)
    return [`${figure(results.won)} of ${figure(players)} won`, `The room: ${signed(results.net)}`];
  if (results || phase === 'betting')
    return [`${counted(next.players, 'guest')} in`, counted(next.staked, 'chip')];
  const playing = `${figure(players)} playing`;
  return asked > 0 && (phase === 'deciding' || phase === 'insurance')
    ? [`${figure(answered)} of ${figure(asked)} decided`, playing]
    : [playing, counted(staked, 'chip')];
});
</script>

<template>
  <section class="counts flex-row spaced inset" aria-label="The room">
    <StepClock v-if="client.view?.clock" :clock="client.view.clock" />
    <p class="shrinks grows">
      <b><FitText :text="lines[0]" :floor="0.55" /></b>
      <FitText class="quiet" :text="lines[1]" />
    </p>
  </section>
</template>

<style scoped>
.counts {
  flex: 1;
  min-width: 0;
  padding: 0 0.4rem 0 0.25rem;
  font-size: 1.05rem;
  text-align: center;
}
.clock {
  width: 3.6rem;
}
b {
  font-size: 1.5rem;
  font-weight: 600;
}
</style>
