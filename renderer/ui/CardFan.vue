<script setup lang="ts">
// Cards overlap from left to right. Each is `--card-width` wide, or less if the fan must fit.
import { computed, type CSSProperties } from 'vue';
import type { Card } from '../../electron/contract/table/felt-view.ts';
import CardBack from './CardBack.vue';
import { collapseHand } from './collapsed-hand.ts';
import EarlierCards from './EarlierCards.vue';
import PlayingCard from './PlayingCard.vue';

const {
  cards,
  doubled = false,
  holeCard = false,
  places = Infinity,
  step = 0.43,
} = defineProps<{
  cards: readonly Card[];
  doubled?: boolean;
  holeCard?: boolean;
  places?: number;
  /** The step between cards is in card widths. The default leaves each index showing. */
  step?: number;
}>();

const LONG_SIDE = 1.4;

const fan = computed(() => collapseHand(cards, places));
const first = computed(() => (fan.value.hidden ? 1 : 0));
const count = computed(() => first.value + fan.value.shown.length + Number(holeCard));
const isSideways = (index: number): boolean => doubled && index === count.value - 1;
const span = computed(() => (count.value - 1) * step + (doubled ? LONG_SIDE : 1));

const styleAt = (index: number): CSSProperties => ({
  left: `${(100 * index * step) / span.value}%`,
  width: `${(100 * (isSideways(index) ? LONG_SIDE : 1)) / span.value}%`,
});
</script>

<template>
  <div class="fan" :style="{ '--span': span, aspectRatio: span / LONG_SIDE }">
    <EarlierCards
      v-if="fan.hidden"
      :style="styleAt(0)"
      :count="fan.hidden"
      :width="100"
      :height="140"
      :baseline="42"
    />
    <PlayingCard
      v-for="(card, index) in fan.shown"
      :key="index"
      :card
      :cut="isSideways(first + index) ? 'sideways' : 'upright'"
      :style="styleAt(first + index)"
    />
    <CardBack v-if="holeCard" :style="styleAt(count - 1)" />
  </div>
</template>

<style scoped>
.fan {
  position: relative;
  width: calc(var(--card-width) * var(--span));
  max-width: 100%;
}
.fan > * {
  position: absolute;
  bottom: 0;
  border-radius: 7% / 5%;
  box-shadow: -1px 1px 4px rgb(0 0 0 / 45%);
}
</style>
