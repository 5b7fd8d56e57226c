<script setup lang="ts">
// Cards overlap from left to right. Each is `--card-width` wide, or less if the fan must fit.
import { computed, type CSSProperties } from 'vue';
import type { Card } from '../../electron/contract/table/felt-view.ts';
import CardBack from './CardBack.vue';
import { collapse } from './collapse.ts';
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

const fan = computed(() => collapse(cards, places));
const first = computed(() => (fan.value.hidden ? 1 : 0));
const count = computed(() => first.value + fan.value.shown.length + Number(holeCard));
const isSideways = (place: number): boolean => doubled && place === count.value - 1;
const span = computed(() => (count.value - 1) * step + (doubled ? LONG_SIDE : 1));

const at = (place: number): CSSProperties => ({
  left: `${(100 * place * step) / span.value}%`,
  width: `${(100 * (isSideways(place) ? LONG_SIDE : 1)) / span.value}%`,
});
</script>

<template>
  <div class="fan" :style="{ '--span': span, aspectRatio: span / LONG_SIDE }">
    <EarlierCards
      v-if="fan.hidden"
      :style="at(0)"
      :count="fan.hidden"
      :width="100"
      :height="140"
      :baseline="42"
    />
    <PlayingCard
      v-for="(card, place) in fan.shown"
      :key="place"
      :card
      :cut="isSideways(first + place) ? 'sideways' : 'upright'"
      :style="at(first + place)"
    />
    <CardBack v-if="holeCard" :style="at(count - 1)" />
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
