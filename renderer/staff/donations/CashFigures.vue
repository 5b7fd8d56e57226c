<script setup lang="ts">
import { computed } from 'vue';
import {
  differenceWords,
  WAY_NAMES,
  waysInUse,
  type CashBox,
} from '../../../electron/contract/donations/views.ts';
import { money } from '../../../electron/contract/money.ts';
import { CASH_BOX } from './words.ts';

const { box } = defineProps<{ box: CashBox }>();

const lines = computed(() => {
  const { pledged, counted, currency } = box;
  const all = waysInUse([box]).map((way) => [WAY_NAMES[way], money(box[way], currency)]);
  if (pledged !== 0) all.push([CASH_BOX.pledged, money(pledged, currency)]);
  if (counted !== null)
    all.push(
      [CASH_BOX.counted, money(counted, currency)],
      [CASH_BOX.difference, differenceWords(box)],
    );
  return all;
});
</script>

<template>
  <section class="plate" :aria-label="CASH_BOX.heading">
    <h2 class="heading">{{ CASH_BOX.heading }}</h2>
    <ul class="lines">
      <li v-for="[name, amount] in lines" :key="name">
        {{ name }} <b class="brass-text">{{ amount }}</b>
      </li>
    </ul>
  </section>
</template>
