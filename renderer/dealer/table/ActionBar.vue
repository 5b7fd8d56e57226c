<script setup lang="ts">
import { Ban, Flame, Users } from '@lucide/vue';
import { computed } from 'vue';
import { counted } from '../../../electron/contract/figures.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { useTableActions } from './actions.ts';
import KeyHints from './KeyHints.vue';
import type { TableEvening } from './table-evening.ts';
import UndoButton from './UndoButton.vue';

const { evening } = defineProps<{
  evening: TableEvening;
  picked: number | null;
  dealing: boolean;
}>();
const actions = useTableActions();
const client = useClient();

const controls = computed(() => evening.controls);
const phase = computed(() => evening.felt.phase);
const moves = computed(() => controls.value.boxes.find((box) => box.moves)?.moves);
const hasBets = computed(
  () =>
    controls.value.deal.boxes > 0 || evening.felt.boxes.some(({ backers }) => backers.length > 0),
);
const changes = computed(() => controls.value.queue?.changes ?? []);

const dealNote = computed(() => {
  const { deal, boxes } = controls.value;
  const leftOut = boxes.flatMap(({ bet }, index) => {
    const placed = phase.value === 'betting' ? evening.felt.boxes[index]?.bet : bet?.byPhone;
    return bet && !bet.standing && !placed && !bet.sidelined ? [index + 1] : [];
  });
  const bets = `${counted(deal.boxes, 'bet')}, ${counted(deal.chips, 'chip')}`;
  return `${bets} · ${leftOut.length > 0 ? `without box ${leftOut.join(', ')}` : 'Enter'}`;
});
</script>

<template>
  <footer
    class="bar"
    :class="{ busy: controls.queue }"
    :aria-disabled="actions.pause.on.value || dealing"
  >
    <UndoButton :undo="controls.undo" />
    <div class="rest">
      <BigButton v-if="controls.mayVoid" label="Void" :icon="Ban" @click="actions.voidRound()" />
      <BigButton
        v-if="controls.mayBurn"
        label="Burn"
        note="the seen card"
        :icon="Flame"
        @click="actions.sendOnce({ type: 'burn' })"
      />
      <BigButton
        v-if="controls.queue"
        label="Queue"
        :note="`${controls.queue.waiting.length} waiting`"
        :icon="Users"
        @click="actions.openQueue()"
      />
      <KeyHints :evening :picked />

      <BigButton
        v-if="phase === 'betting' && hasBets"
        label="Clear all"
        @click="actions.send({ type: 'clear-bets' })"
      />
      <template v-else-if="phase === 'results' && !evening.felt.final?.winners">
        <BigButton
          v-if="controls.boxes.some(({ bet }) => bet?.behind)"
          label="Bet behind"
          @click="actions.openBetBehind()"
        />
        <BigButton label="Clear the cards" @click="actions.sendOnce({ type: 'clear-cards' })" />
      </template>
      <template v-else-if="moves">
        <BigButton
          v-if="evening.felt.rules.surrender"
          label="Surrender"
          :note="client.view?.advice?.hint === 'surrender' ? 'Best play' : 'Half the bet'"
          :barred="moves.barred.surrender"
          @click="actions.play('surrender')"
        />
        <BigButton
          class="wide"
          label="Double for less"
          :barred="moves.barred.double"
          @click="actions.doubleForLess()"
        />
      </template>

      <BigButton
        v-if="phase === 'insurance'"
        class="main"
        look="brass"
        name="close-insurance"
        label="No more insurance"
        note="Declines for the rest · Enter"
        @click="actions.pressMain()"
      />
      <BigButton
        v-else-if="evening.felt.final?.winners"
        class="main"
        look="brass"
        label="End the final"
        note="Keeps the result · Enter"
        @click="actions.pressMain()"
      />
      <template v-else-if="changes.length > 0">
        <BigButton
          v-if="!controls.deal.barred"
          label="Deal on"
          @click="actions.send({ type: 'deal' })"
        />
        <BigButton
          class="main"
          look="ivory"
          label="Change over"
          :note="`Box ${changes
            .map(({ box }) => box)
            .sort()
            .join(', ')} · Enter`"
          @click="actions.pressMain()"
        />
      </template>
      <BigButton
        v-else
        class="main"
        look="brass"
        name="deal"
        :label="controls.deal.sameBets ? 'Deal same bets' : 'Deal'"
        :note="dealNote"
        :barred="controls.deal.barred"
        @click="actions.pressMain()"
      />
    </div>
  </footer>
</template>

<style scoped>
.bar,
.rest {
  display: flex;
  gap: 0.5rem;
}
.bar {
  --button-padding: 0.9rem;
  grid-column: 1 / -1;
  padding: 0.4rem 0.5rem;
  border-top: 1px solid var(--brass-faint);
  background: var(--night);
}
.rest {
  flex: 1;
  min-width: 0;
}

.busy {
  --button-padding: 0.6rem;
}

.bar.busy .undo {
  width: 12.5rem;
}
.bar .undo {
  width: 17rem;
}
.wide {
  width: 10.5rem;
}
.main {
  --button-text: 1.75rem;
  width: 17rem;
  margin-left: 0.5rem;
}
</style>
