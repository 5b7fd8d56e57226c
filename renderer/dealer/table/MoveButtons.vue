<script setup lang="ts">
import { computed } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import type { Move, MoveControls } from '../../../electron/contract/table/controls.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { useTableActions } from './actions.ts';

const { controls, bet } = defineProps<{ box: number; controls: MoveControls; bet: number }>();
const actions = useTableActions();
const client = useClient();

const hintFor = (move: Move): string | null =>
  client.view?.advice?.hint === move ? 'Best play' : null;

const buttons = computed(
  () =>
    [
      { move: 'hit', label: 'Hit', look: 'brass', cost: null },
      { move: 'stand', label: 'Stand', look: 'ivory', cost: null },
      { move: 'double', label: 'Double', look: 'dark', cost: `for ${figure(controls.mostDouble)}` },
      { move: 'split', label: 'Split', look: 'dark', cost: `for ${figure(bet)}` },
    ] as const,
);
</script>

<template>
  <BigButton
    v-for="{ move, label, look, cost } in buttons"
    :key="move"
    :class="{ main: !cost }"
    :name="move"
    :data-best="hintFor(move)"
    :label
    :note="hintFor(move) ?? cost"
    :look
    :barred="controls.barred[move]"
    @click="actions.play(move, box)"
  />
</template>

<style scoped>
.main {
  --button-text: 1.6rem;
}

[data-best] {
  box-shadow:
    0 0 0 0.125rem var(--night),
    0 0 0 0.3rem var(--sky);
}
</style>
