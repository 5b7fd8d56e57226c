<script setup lang="ts">
import { defineAsyncComponent, watch } from 'vue';
import { view as latestView } from './client.ts';
import { reportProgress } from './progress.ts';
import ReplayScene from './replay/ReplayScene.vue';
import RoomPicture from './RoomPicture.vue';
import { loudspeaker } from './sound/loudspeaker.ts';
import TableScene from './table/TableScene.vue';

const RoomRoundScene = defineAsyncComponent(() => import('./room-round/RoomRoundScene.vue'));
const RouletteScene = defineAsyncComponent(() => import('./roulette/RouletteScene.vue'));
const TestCard = defineAsyncComponent(() => import('./test-card/TestCard.vue'));

watch(
  latestView,
  (now, before) => {
    if (!now) return;
    loudspeaker.set(now);
    // A sample lets the host set the volume by ear.
    if (before && before.volume !== now.volume) loudspeaker.play('win');
  },
  { flush: 'sync' },
);

reportProgress();
</script>

<template>
  <RoomPicture>
    <template #test-card><TestCard /></template>
    <template #table="{ view, switchedTo }">
      <TableScene :key="view.felt.table" :view :switched-to />
    </template>
    <template #room-round="{ view }"><RoomRoundScene :latest="view" /></template>
    <template #roulette="{ view }"><RouletteScene :view /></template>
    <template #replay="{ view }"><ReplayScene :view /></template>
  </RoomPicture>
</template>
