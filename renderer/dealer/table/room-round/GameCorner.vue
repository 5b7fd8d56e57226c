<script setup lang="ts">
// The game cannot change during a room round, so the button's place then shows everybody's cards.
import { ArrowLeftRight } from '@lucide/vue';
import { computed } from 'vue';
import CardFan from '../../../ui/CardFan.vue';
import { isBetweenRounds } from '../../../ui/room-round-words.ts';
import BigButton from '../../controls/BigButton.vue';
import { useTableActions } from '../actions.ts';
import type { TableEvening } from '../table-evening.ts';

const { evening } = defineProps<{ evening: TableEvening }>();
const actions = useTableActions();

const round = computed(() => evening.roomRound?.round);
const isInPlay = computed(() => ['insurance', 'playing'].includes(evening.felt.phase));
</script>

<template>
  <section
    v-if="round && !isBetweenRounds(round)"
    class="game centred-row"
    aria-label="Everybody’s hand"
  >
    <h2 class="display">Room</h2>
    <div class="shrinks grows">
      <CardFan :cards="round.cards" :places="5" :step="round.cards.length > 2 ? 0.43 : 1.05" />
    </div>
  </section>
  <div v-else class="game">
    <BigButton
      name="change-game"
      :label="round ? 'Seven boxes' : 'Room round'"
      note="Change the game"
      :icon="ArrowLeftRight"
      :barred="isInPlay && 'After this round'"
      @click="actions.changeGame()"
    />
  </div>
</template>

<style scoped>
.game {
  --card-width: 2.9rem;
  --button-height: 100%;
  --button-padding: 0.5rem;

  width: 10.5rem;
  margin-right: 0.5rem;
}
h2 {
  margin: 0 0.4rem 0 0.2rem;
  font-size: 1.05rem;
}
button {
  width: 100%;
}
</style>
