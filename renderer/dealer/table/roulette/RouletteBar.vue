<script setup lang="ts">
import { computed } from 'vue';
import { counted, figure, signed } from '../../../../electron/contract/figures.ts';
import { colourOf } from '../../../../electron/contract/roulette/rules.ts';
import type { RouletteControls } from '../../../../electron/contract/roulette/views.ts';
import type { TableControls } from '../../../../electron/contract/table/controls.ts';
import BigButton from '../../controls/BigButton.vue';
import { useTableActions } from '../actions.ts';
import ClockAndCounts from '../ClockAndCounts.vue';
import ClockButtons from '../ClockButtons.vue';
import { listKeys } from '../key-list.ts';
import QueueButton from '../QueueButton.vue';
import UndoButton from '../UndoButton.vue';
import type { Croupier } from './croupier.ts';

const { roulette, croupier } = defineProps<{
  controls: TableControls;
  roulette: RouletteControls;
  croupier: Croupier;
}>();
const actions = useTableActions();

const spin = computed(() => roulette.spin);
const pocket = computed(() => croupier.pocket.value);
const hasBoxBets = computed(() =>
  spin.value.boxes.some(({ places }) => Object.keys(places).length > 0),
);
const counts = computed((): [main: string, aside: string] => {
  const { phase, played, next, results } = spin.value;
  if (results && next.players === 0)
    return [
      `${figure(results.won)} of ${figure(played.players)} won`,
      `The room: ${signed(results.net)}`,
    ];
  const { players, staked } = phase === 'spinning' ? played : next;
  return [`${counted(players, 'guest')} in`, counted(staked, 'chip')];
});
</script>

<template>
  <footer class="bar" :aria-disabled="actions.pause.on.value">
    <UndoButton class="undo" :undo="controls.undo" />
    <BigButton v-if="controls.mayVoid" label="Void" @click="actions.voidRound()" />
    <button class="keys" aria-label="All keys" @click="listKeys">
      <kbd>?</kbd><small class="quiet">Keys</small>
    </button>
    <ClockAndCounts :lines="counts" />

    <template v-if="spin.phase !== 'spinning'">
      <QueueButton v-if="controls.queue" :queue="controls.queue" />
      <BigButton
        v-if="spin.phase === 'results'"
        label="Clear"
        note="the result"
        @click="actions.sendOnce({ type: 'clear-cards' })"
      />
      <BigButton
        v-else
        label="Clear all"
        :barred="!hasBoxBets"
        @click="actions.send({ type: 'clear-bets' })"
      />
      <BigButton
        name="same-bets"
        label="Same bets"
        :note="roulette.sameBets.boxes > 0 ? counted(roulette.sameBets.chips, 'chip') : null"
        :barred="roulette.sameBets.boxes === 0"
        @click="actions.send({ type: 'same-bets' })"
      />
    </template>
    <ClockButtons :game="roulette" label="Spin itself" />
    <BigButton
      v-if="croupier.wantsNumber.value"
      class="main"
      look="brass"
      name="pocket"
      :label="pocket === null ? 'Confirm' : `Confirm ${pocket} ${colourOf(pocket)}`"
      note="Pays the bets · Enter"
      :barred="pocket === null && 'Key in the number'"
      @click="croupier.pressMain()"
    />
    <BigButton
      v-else
      class="main"
      look="brass"
      name="deal"
      label="No more bets"
      :note="spin.isRealWheel ? 'Locks the stakes · Enter' : 'Spins the wheel · Enter'"
      :barred="spin.phase === 'spinning' ? 'The ball is rolling' : controls.deal.barred"
      @click="croupier.pressMain()"
    />
  </footer>
</template>

<style scoped src="../clock-bar.css" />
<style scoped>
.bar .main {
  width: 14rem;
}
</style>
