<script setup lang="ts">
// One box, from the rail inward: the guest's name, their bet, their cards.
import { computed } from 'vue';
import type { BoxView, FeltView } from '../../../electron/contract/felt-view.ts';
import BetCircle from './BetCircle.vue';
import HandOnFelt from './HandOnFelt.vue';
import HandRow from './HandRow.vue';
import type { Layout } from './layout.ts';
import NamePlate from './NamePlate.vue';

const { box, layout } = defineProps<{ box: BoxView; felt: FeltView; layout: Layout }>();

/** Two hands lie side by side, as on a real table, while their indices can still be read. */
const inRows = computed(
  () =>
    box.hands.length > 2 ||
    (box.hands.length === 2 && (layout.narrow || box.hands.some(({ cards }) => cards.length > 3))),
);
</script>

<template>
  <li class="box" :aria-label="`Box ${box.number}`">
    <div v-if="inRows" class="rows">
      <HandRow v-for="(hand, place) in box.hands" :key="place" :hand />
    </div>
    <template v-else>
      <div class="hands">
        <HandOnFelt
          v-for="(hand, place) in box.hands"
          :key="place"
          :hand
          :split="box.hands.length > 1"
        />
      </div>
      <BetCircle :box :rack="felt.rack" />
    </template>
    <NamePlate :key="String(layout.crowded)" :box :crowded="layout.crowded" />
  </li>
</template>

<style scoped>
.box {
  display: grid;
  flex: 1 1 0;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.6vh;
  min-width: 0;
}
.hands {
  display: flex;
  /* The hand played first is the one on the guest's right. */
  flex-direction: row-reverse;
  align-items: flex-end;
  gap: 0.4vw;
}
.rows {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5vh;
}
</style>
