<script setup lang="ts">
import { computed, watch } from 'vue';
import { counted } from '../../../../electron/contract/figures.ts';
import type { RoomRoundControls } from '../../../../electron/contract/room-round/views.ts';
import { isBetweenRounds } from '../../../ui/room-round-words.ts';
import BigButton from '../../controls/BigButton.vue';
import { useDialogs } from '../../stores/dialogs.ts';
import { useTableActions } from '../actions.ts';
import ClockButtons from '../ClockButtons.vue';
import { listKeys } from '../key-list.ts';
import QueueButton from '../QueueButton.vue';
import type { TableEvening } from '../table-evening.ts';
import UndoButton from '../UndoButton.vue';
import OtherMovesDialog from './OtherMovesDialog.vue';
import RoomCounts from './RoomCounts.vue';

const { evening, roomRound } = defineProps<{
  evening: TableEvening;
  roomRound: RoomRoundControls;
}>();
const actions = useTableActions();
const dialogs = useDialogs();

const controls = computed(() => evening.controls);
const round = computed(() => roomRound.round);
const isBetween = computed(() => isBetweenRounds(round.value));
const isAsking = computed(() => ['insurance', 'deciding'].includes(round.value.phase));
const mayRepeatBets = computed(() => controls.value.boxes.some(({ bet }) => bet?.lastBet));
const hasOtherMoves = computed(() =>
  controls.value.boxes.some(
    ({ moves }) => moves && !(moves.barred.double && moves.barred.surrender),
  ),
);
/** The deal also takes in each box whose last bet it puts down again. */
const guestsToDeal = computed(
  () => round.value.next.players + controls.value.boxes.filter(({ bet }) => bet?.standing).length,
);

// A question about one decision must not be answered for the next, which the clock may bring on.
watch(
  () => `${round.value.phase} ${round.value.cards.length}`,
  () => actions.closeQuestion(),
);

function openOtherMoves(): void {
  const doubleForLess = (box: number): void => actions.doubleForLess(box);
  actions.ask(() => dialogs.open(OtherMovesDialog, { doubleForLess }));
}
</script>

<template>
  <footer class="bar" :aria-disabled="actions.pause.on.value">
    <UndoButton class="undo" :undo="controls.undo" />
    <BigButton v-if="controls.mayVoid" label="Void" @click="actions.voidRound()" />
    <BigButton v-if="controls.mayBurn" label="Burn" @click="actions.sendOnce({ type: 'burn' })" />
    <button class="keys" aria-label="All keys" @click="listKeys">
      <kbd>?</kbd><small class="quiet">Keys</small>
    </button>
    <RoomCounts :round />

    <template v-if="isBetween">
      <QueueButton v-if="controls.queue" :queue="controls.queue" />
      <BigButton
        v-if="round.phase === 'results'"
        label="Clear"
        note="the cards"
        @click="actions.sendOnce({ type: 'clear-cards' })"
      />
      <BigButton
        label="Same bets"
        note="at the boxes"
        :barred="!mayRepeatBets"
        @click="actions.send({ type: 'same-bets' })"
      />
    </template>
    <BigButton v-else label="Other moves" :barred="!hasOtherMoves" @click="openOtherMoves" />

    <ClockButtons :game="roomRound" label="Deal itself" :is-running="!isBetween" />
    <BigButton
      v-if="isBetween"
      class="main"
      look="brass"
      name="deal"
      :label="controls.deal.sameBets ? 'Deal same bets' : 'Deal'"
      :note="`${counted(guestsToDeal, 'guest')} · Enter`"
      :barred="controls.deal.barred"
      @click="actions.pressMain()"
    />
    <BigButton
      v-else
      class="main"
      look="brass"
      name="hurry"
      label="Hurry"
      :note="`${isAsking ? 'Time is up' : 'The next card'} · Enter`"
      :barred="evening.felt.wanted && 'Key in the card'"
      @click="actions.pressMain()"
    />
  </footer>
</template>

<style scoped src="../clock-bar.css" />
