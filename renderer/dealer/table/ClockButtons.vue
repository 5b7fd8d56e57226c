<script setup lang="ts">
import { Pause, Play, Repeat } from '@lucide/vue';
import BigButton from '../controls/BigButton.vue';
import { useTableActions } from './actions.ts';
import type { GameWithClock } from './games.ts';

defineProps<{
  game: GameWithClock;
  /** What the game does by itself. */
  label: string;
  /** The round in play has a clock, whether or not the game deals itself. */
  isRunning?: boolean;
}>();
const actions = useTableActions();
</script>

<template>
  <!-- The second tap of a double tap would only switch these two back. -->
  <BigButton
    class="switch keeps-size"
    name="deal-itself"
    :label
    :note="game.dealsItself ? 'On' : 'Off'"
    :icon="Repeat"
    :look="game.dealsItself ? 'ivory' : 'dark'"
    :aria-pressed="game.dealsItself"
    @click="$event.detail > 1 || actions.toggleDealingItself()"
  />
  <BigButton
    class="switch keeps-size"
    name="hold"
    :label="game.isHeld ? 'Carry on' : 'Hold'"
    note="Space"
    :icon="game.isHeld ? Play : Pause"
    :look="game.isHeld ? 'claret' : 'dark'"
    :barred="!isRunning && !game.isHeld && !game.dealsItself"
    @click="$event.detail > 1 || actions.toggleHold()"
  />
</template>

<style scoped>
.switch {
  width: 8.2rem;
}
</style>
