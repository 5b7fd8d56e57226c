<script setup lang="ts">
import type { GameProps } from '../play/screen-choice.ts';
import SpinBet from './SpinBet.vue';
import SpinResult from './SpinResult.vue';
import SpinWatch from './SpinWatch.vue';

defineProps<GameProps>();
const wantsToBet = defineModel<boolean>('wantsToBet', { required: true });
</script>

<template>
  <template v-if="table.roulette">
    <SpinBet
      v-if="screen === 'spin-bet' && room.game"
      :betting="{ game: room.game, table, own }"
      :roulette="table.roulette"
    />
    <SpinResult
      v-else-if="screen === 'spin-result' && room.game && own.spin"
      :betting="{ game: room.game, table, own }"
      :roulette="table.roulette"
      :spin="own.spin"
      @next="wantsToBet = true"
    />
    <SpinWatch v-else :room :roulette="table.roulette" :own />
  </template>
</template>
