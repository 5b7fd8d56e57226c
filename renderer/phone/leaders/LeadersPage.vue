<script setup lang="ts">
import { computed } from 'vue';
import type { OwnView, RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import { figure, signed } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { askFeatures } from '../features.ts';
import LeaderBoard from './LeaderBoard.vue';

const { room, own } = defineProps<{ room: RoomView; own: OwnView | null }>();

const headline = computed(() => askFeatures((feature) => feature.headline?.(room)));
const boards = computed(() => {
  const chips = {
    heading: m.phone_leaders_chips(),
    help:
      room.chipLeaders.length > 0
        ? m.phone_leaders_ranked_by({ rankBy: room.rankBy })
        : m.phone_leaders_secret(),
    leaders: room.chipLeaders,
    own: own?.place ? { rank: own.place.rank, name: own.name, score: own.place.score } : null,
    format: room.rankBy === 'gain' ? signed : figure,
  };
  const points = {
    heading: m.common_award({ award: 'crowd' }),
    help: room.pointsLeaders.length > 0 ? m.phone_leaders_by_points() : m.phone_leaders_no_points(),
    leaders: room.pointsLeaders,
    own: own?.pointsRank ? { rank: own.pointsRank, name: own.name, score: own.points } : null,
  };
  return room.mode === 'chips' ? [chips, points] : [points, chips];
});
</script>

<template>
  <div class="page stack">
    <p v-if="headline" class="headline plate brass-text">{{ headline }}</p>
    <LeaderBoard v-for="board in boards" :key="board.heading" v-bind="board" />
  </div>
</template>

<style scoped>
.page {
  gap: 1.1em;
}
.headline {
  font-size: 1.1em;
  font-weight: 700;
  text-align: center;
}
</style>
