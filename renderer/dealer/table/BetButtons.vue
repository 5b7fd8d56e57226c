<script setup lang="ts">
import { Coins } from '@lucide/vue';
import { computed } from 'vue';
import { counted, figure } from '../../../electron/contract/figures.ts';
import type { BetControls } from '../../../electron/contract/table/controls.ts';
import type { BoxView } from '../../../electron/contract/table/felt-view.ts';
import ChipFace from '../../ui/ChipFace.vue';
import BigButton from '../controls/BigButton.vue';
import { useTableActions } from './actions.ts';

const { box, controls, chipsOnly } = defineProps<{
  box: BoxView;
  controls: BetControls;
  /** Only the chips fit while the last round's cards are still showing. */
  chipsOnly: boolean;
}>();
const actions = useTableActions();

const bet = computed(() => (chipsOnly ? 0 : box.bet));
const cannotAffordChip = computed(
  () => bet.value === 0 && controls.chips.every(({ barred }) => barred),
);
</script>

<template>
  <BigButton
    v-if="controls.sidelined"
    class="across alone"
    :label="controls.sidelined"
    note="Cannot bet. Free the box"
    @click="actions.send({ type: 'unseat', box: box.number })"
  />
  <template v-else-if="cannotAffordChip">
    <BigButton
      v-if="controls.most > 0"
      class="across"
      label="All in"
      :note="counted(controls.most, 'chip')"
      @click="actions.send({ type: 'set-bet', box: box.number, amount: controls.most })"
    />
    <BigButton
      class="across"
      :class="{ alone: controls.most === 0 }"
      label="Top up"
      :note="controls.most === 0 ? controls.warning : null"
      :icon="Coins"
      @click="actions.topUp(box.number)"
    />
  </template>
  <template v-else>
    <template v-if="!chipsOnly">
      <BigButton
        v-if="bet + controls.standing > 0"
        class="word"
        look="quiet"
        :label="bet > 0 ? 'Clear' : 'Sit out'"
        @click="actions.send({ type: 'set-bet', box: box.number, amount: 0 })"
      />
      <BigButton
        class="word amount"
        look="quiet"
        label="Amount"
        @click="actions.askForBet(box.number)"
      />
    </template>
    <BigButton
      v-for="chip in controls.chips"
      :key="chip.value"
      class="chip"
      name="add-chip"
      :barred="Boolean(chip.barred)"
      @click="actions.send({ type: 'add-chip', box: box.number, value: chip.value })"
    >
      <span class="unseen">Bet {{ figure(chip.value) }}</span>
      <svg viewBox="-50 -50 100 100" aria-hidden="true"><ChipFace :chip /></svg>
      <small v-if="chip.barred">{{ chip.barred }}</small>
    </BigButton>
  </template>
</template>

<style scoped>
.word {
  --button-text: 1.15rem;
}
.amount {
  grid-column: 2;
}
.alone {
  height: calc(var(--button-height) * 2 + 0.3rem);
}
.chip {
  flex-direction: column;
  gap: 0.1rem;
}
.chip svg {
  width: 3.5rem;
}
.chip:disabled svg {
  width: 2.4rem;
  opacity: 0.4;
}
small {
  color: var(--mist);
  font-size: 0.75rem;
  white-space: nowrap;
}
</style>
