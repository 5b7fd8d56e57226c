<script setup lang="ts">
import { computed } from 'vue';
import type { PhoneBet } from '../../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';
import { isolateName } from '../../../ui/sentences.ts';
import { nameAt, ownBoxes } from '../felt/boxes.ts';
import type { Betting } from './offers.ts';
import { placeBet } from './stake.ts';

const { betting, bet } = defineProps<{ betting: Betting; bet: PhoneBet }>();

const where = computed(() => {
  const { table, own } = betting;
  if (bet.box === null) return null;
  return ownBoxes(table, own).includes(bet.box)
    ? m.phone_bet_at_own_box()
    : m.phone_bet_behind_name({ name: isolateName(nameAt(table, bet.box)) });
});
</script>

<template>
  <button class="button main" @click="placeBet(bet)">
    <span>{{ m.phone_bet_same_again_for({ amount: figure(bet.amount) }) }}</span>
    <small v-if="where" class="one-line">{{ where }}</small>
  </button>
</template>

<style scoped>
span {
  font-size: 1.15em;
  white-space: nowrap;
}
small {
  width: 0;
  min-width: 100%;
}
</style>
