<script setup lang="ts">
import { computed } from 'vue';
import { counted, figure, signed } from '../../../../electron/contract/figures.ts';
import type { RoomRoundView } from '../../../../electron/contract/room-round/views.ts';
import ClockAndCounts from '../ClockAndCounts.vue';

const { round } = defineProps<{ round: RoomRoundView }>();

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
  <ClockAndCounts :lines />
</template>
