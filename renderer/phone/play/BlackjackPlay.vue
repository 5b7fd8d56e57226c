<script setup lang="ts">
import { computed } from 'vue';
import type { GameProps } from './screen-choice.ts';
import BackForChips from './betting/BackForChips.vue';
import BackForPoints from './betting/BackForPoints.vue';
import RoomBet from './betting/RoomBet.vue';
import RoomHand from './deciding/RoomHand.vue';
import ChipsResult from './result/ChipsResult.vue';
import PointsResult from './result/PointsResult.vue';
import WatchScreen from './watching/WatchScreen.vue';

const { room } = defineProps<GameProps>();
const wantsToBet = defineModel<boolean>('wantsToBet', { required: true });

const game = computed(() => room.game);
</script>

<template>
  <RoomHand v-if="screen === 'room-hand' && game?.roomRound" :game :round="game.roomRound" :own />
  <RoomBet
    v-else-if="screen === 'room-bet' && game?.roomRound"
    :game
    :round="game.roomRound"
    :table
    :own
  />
  <BackForChips v-else-if="screen === 'back-for-chips' && game" :game :table :own />
  <ChipsResult
    v-else-if="screen === 'result' && game && own.play"
    :game
    :table
    :own
    :play="own.play"
    @next="wantsToBet = true"
  />
  <BackForPoints v-else-if="screen === 'back-for-points'" :table :own @watch="wantsToBet = false" />
  <PointsResult v-else-if="screen === 'points-result'" :table :own @next="wantsToBet = true" />
  <WatchScreen v-else :room :table :own @back="wantsToBet = true" />
</template>
