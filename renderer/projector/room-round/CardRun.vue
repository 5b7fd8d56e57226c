<script setup lang="ts">
// The cards lie apart while there is room, and then overlap as far as their indices allow.
import type { Card } from '../../../electron/contract/table/felt-view.ts';
import CardBack from '../../ui/CardBack.vue';
import PlayingCard from '../../ui/PlayingCard.vue';
import { m } from '../../ui/messages.ts';

defineProps<{ cards: readonly Card[]; showsNext: boolean }>();
</script>

<template>
  <div
    class="run centred-row"
    :style="{ '--cards': Math.max(2, cards.length + Number(showsNext)) }"
    role="group"
    :aria-label="m.projector_room_everybodys_hand()"
  >
    <div v-for="(card, place) in cards" :key="place" class="place"><PlayingCard :card /></div>
    <div v-if="showsNext" :key="`next ${cards.length}`" class="place">
      <CardBack class="next" />
    </div>
    <div v-for="place in Math.max(0, 2 - cards.length)" :key="-place" class="place">
      <div class="outline" />
    </div>
  </div>
</template>

<style scoped>
.run {
  --card-width: min(var(--stage-cards), var(--stage-width) / (0.45 * var(--cards) + 0.6));
}
.place {
  flex: 0 1 calc(var(--card-width) * 1.22);
  min-width: 0;
}
/* The first two cards are one hand, so they lie closer than the run that follows. */
.place:first-child {
  flex-basis: calc(var(--card-width) * 1.06);
  min-width: calc(var(--card-width) * 0.45);
}
.place:last-child {
  flex: none;
}
.place > * {
  position: relative;
  display: block;
  width: var(--card-width);
  aspect-ratio: 5 / 7;
  border-radius: 7% / 5%;
}
svg {
  box-shadow: -0.2vh 0.4vh 1.2vh rgb(0 0 0 / 45%);
}
.outline {
  border: var(--line) solid var(--brass-line);
  background: rgb(0 0 0 / 12%);
}
</style>
