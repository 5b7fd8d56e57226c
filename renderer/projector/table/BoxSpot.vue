<script setup lang="ts">
import { computed } from 'vue';
import type { BoxView, Chip } from '../../../electron/contract/table/felt-view.ts';
import BoxTags from '../../ui/BoxTags.vue';
import { m } from '../../ui/messages.ts';
import BetCircle from './BetCircle.vue';
import HandOnFelt from './HandOnFelt.vue';
import HandRow from './HandRow.vue';
import type { Layout } from './layout.ts';
import NamePlate from './NamePlate.vue';

const { box, layout } = defineProps<{
  box: BoxView;
  rack: readonly Chip[];
  final: boolean;
  layout: Layout;
}>();

/** Two hands lie side by side, as on a real table, while their indices can still be read. */
const inRows = computed(
  () =>
    box.hands.length > 2 ||
    (box.hands.length === 2 && (layout.narrow || box.hands.some(({ cards }) => cards.length > 3))),
);
</script>

<template>
  <li
    class="box one-column"
    :class="{ out: box.finalist?.out && box.hands.length === 0 }"
    :aria-label="m.projector_table_box({ box: box.number })"
  >
    <div v-if="inRows" class="rows one-column">
      <HandRow v-for="(hand, index) in box.hands" :key="index" :hand :narrow="layout.narrow" />
    </div>
    <div v-else class="hands">
      <HandOnFelt
        v-for="(hand, index) in box.hands"
        :key="index"
        :hand
        :split="box.hands.length > 1"
      />
    </div>
    <!-- A second line of name, or insurance, takes up the air around the circle. -->
    <div class="foot one-column" :class="{ airy: !inRows }">
      <BetCircle v-if="!inRows" :box :rack />
      <BoxTags :box />
      <NamePlate :key="String(layout.crowded)" :box :crowded="layout.crowded" :closed="final" />
    </div>
  </li>
</template>

<style scoped>
.box,
.rows,
.foot {
  gap: 0.5vh;
}
.box {
  flex: 1 1 0;
  min-width: 0;
}
.hands {
  display: flex;
  /* The hand played first is the one on the guest's right. */
  flex-direction: row-reverse;
  align-items: flex-end;
  gap: 0.4vw;
}
.airy {
  grid-template-rows: 1fr;
  min-height: 21.6vh;
}
.tags {
  --tag-corners: 0.9vh 0.9vh 0 0;

  margin: 0 3% -0.5vh;
  font-size: 3vh;
  line-height: 1.05;
}

.out {
  opacity: 0.55;
}
</style>
