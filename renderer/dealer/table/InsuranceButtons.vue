<script setup lang="ts">
import { computed } from 'vue';
import { figure, signed } from '../../../electron/contract/figures.ts';
import type { InsuranceControls } from '../../../electron/contract/table/controls.ts';
import BigButton from '../controls/BigButton.vue';
import { useTableActions } from './actions.ts';

const { controls } = defineProps<{ box: number; controls: InsuranceControls }>();
const actions = useTableActions();

/** Insuring a blackjack need not come to the same as even money, so both are shown in chips. */
const insuranceNote = computed(() => {
  const stake = `for ${figure(controls.most)}`;
  if (!controls.insuredBlackjack) return stake;
  const { ifNot, ifDealerHasIt } = controls.insuredBlackjack;
  const wins = [...new Set([ifNot, ifDealerHasIt])].map(signed).join('\u00A0or\u00A0');
  return `${stake} ${wins}`;
});
</script>

<template>
  <BigButton
    name="insure"
    label="Insure"
    look="brass"
    :note="insuranceNote"
    :barred="controls.barred"
    @click="actions.send({ type: 'insure', box, amount: controls.most })"
  />
  <BigButton
    label="No"
    look="ivory"
    note="insurance"
    @click="actions.send({ type: 'decline-insurance', box })"
  />
  <BigButton
    label="Less"
    note="insurance"
    :barred="controls.barred"
    @click="actions.insureForLess(box)"
  />
  <BigButton
    label="Even"
    :note="controls.evenMoney === null ? 'money' : `money ${signed(controls.evenMoney)}`"
    :barred="
      controls.evenMoney === null &&
      (controls.insuredBlackjack ? 'Not at this table' : 'Blackjack only')
    "
    @click="actions.send({ type: 'even-money', box })"
  />
</template>
