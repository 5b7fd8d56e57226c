<script setup lang="ts">
// The whole hand is one picture, so it is as large as both the width and the height of its place allow.
import { computed } from 'vue';
import type { Card } from '../../../electron/contract/table/felt-view.ts';
import CardBack from '../../ui/CardBack.vue';
import PlayingCard from '../../ui/PlayingCard.vue';

const {
  cards,
  holeCard = false,
  fromLeft = false,
} = defineProps<{
  cards: readonly Card[];
  holeCard?: boolean;
  fromLeft?: boolean;
}>();

/** A card is 100 by 140, and this step leaves its index showing. */
const STEP = 44;

const width = computed(() => 100 + STEP * Math.max(0, cards.length + Number(holeCard) - 1));
</script>

<template>
  <div class="hand-of-cards">
    <svg
      class="fills"
      :viewBox="`-3 0 ${width + 6} 144`"
      :preserveAspectRatio="fromLeft ? 'xMinYMid' : 'xMidYMid'"
    >
      <g v-for="(card, index) in cards" :key="`${index} ${card}`" class="dealt">
        <rect :x="index * STEP - 2.5" y="2" width="103" height="141" rx="9" />
        <PlayingCard :card :x="index * STEP" width="100" height="140" />
      </g>
      <CardBack v-if="holeCard" :x="cards.length * STEP" width="100" height="140" />
    </svg>
  </div>
</template>

<style scoped>
.hand-of-cards {
  position: relative;
}
.fills {
  width: 100%;
  height: 100%;
}
.dealt {
  animation: fade-in 220ms;
}
.dealt > rect {
  fill: rgb(0 0 0 / 22%);
}
</style>
