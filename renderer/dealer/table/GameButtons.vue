<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue';
import { computed } from 'vue';
import BigButton from '../controls/BigButton.vue';
import { useTableActions } from './actions.ts';
import { GAME_NAMES, otherGames } from './games.ts';
import type { TableEvening } from './table-evening.ts';

const { evening } = defineProps<{ evening: TableEvening }>();
const actions = useTableActions();

const names = computed(() => otherGames(evening).map((game) => GAME_NAMES[game]));
const isInPlay = computed(() => ['insurance', 'playing'].includes(evening.felt.phase));

/** The next game's screen has its own button in this place, which a double tap must not press. */
const change = ({ detail }: MouseEvent, place: number): unknown =>
  detail > 1 || actions.changeGame(place);
</script>

<template>
  <div class="game equal-columns" role="group" aria-label="Change the game">
    <BigButton
      v-if="names.length === 1"
      name="change-game"
      :label="names[0]"
      note="Change the game"
      :icon="ArrowLeftRight"
      :barred="isInPlay && (evening.roulette ? 'After this spin' : 'After this round')"
      @click="change($event, 0)"
    />
    <template v-else>
      <BigButton
        v-for="(name, place) in names"
        :key="name"
        class="half"
        name="change-game"
        :barred="isInPlay"
        @click="change($event, place)"
      >
        {{ name }}
      </BigButton>
    </template>
  </div>
</template>

<style scoped>
.game {
  --button-height: 4.1rem;
  --button-padding: 0.5rem;

  gap: 0.3rem;
}
.half {
  --button-text: 1.15rem;

  font-weight: 600;
}
</style>
