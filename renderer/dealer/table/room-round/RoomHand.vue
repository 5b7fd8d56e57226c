<script setup lang="ts">
// The game cannot change during a room round, so its buttons' place then shows everybody's cards.
import type { RoomRoundView } from '../../../../electron/contract/room-round/views.ts';
import CardFan from '../../../ui/CardFan.vue';

defineProps<{ round: RoomRoundView }>();
</script>

<template>
  <section class="game centred-row" aria-label="Everybody’s hand">
    <h2 class="display">Room</h2>
    <div class="shrinks grows">
      <CardFan :cards="round.cards" :places="5" :step="round.cards.length > 2 ? 0.43 : 1.05" />
    </div>
  </section>
</template>

<style scoped>
.game {
  --card-width: 2.9rem;
}
h2 {
  margin: 0 0.4rem 0 0.2rem;
  font-size: 1.05rem;
}
</style>
