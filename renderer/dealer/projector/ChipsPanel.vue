<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed, onBeforeUnmount, ref } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import { CHIPS_IN_A_SET } from '../../../electron/contract/limits.ts';
import {
  CHIP_COLOURS,
  CHIP_SETS,
  type Chip,
  type ChipColour,
} from '../../../electron/contract/show/chip-sets.ts';
import ChipFace from '../../ui/ChipFace.vue';
import { CLAYS } from '../../ui/chips.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import { parseAmount } from '../../ui/typed-amount.ts';

const { chips } = defineProps<{ chips: readonly Chip[] }>();

const SETS = Object.entries(CHIP_SETS).map(([name, set]) => [JSON.stringify(set), name] as const);

const rowsOf = (set: readonly Chip[]): { typed: string; colour: ChipColour }[] =>
  set.map(({ value, colour }) => ({ typed: figure(value), colour }));

const rows = ref(rowsOf(chips));
const draft = computed(() =>
  rows.value.map(({ typed, colour }) => ({ value: parseAmount(typed), colour })),
);
const changed = computed(() => JSON.stringify(draft.value) !== JSON.stringify(chips));

const { refusal, submit } = useSubmission();

async function saveChips(set: readonly Chip[]): Promise<void> {
  const inOrder = set.toSorted((a, b) => a.value - b.value);
  if (await submit({ type: 'change-show', show: { chips: set } })) rows.value = rowsOf(inOrder);
}

// Leaving the page saves the chips, and a set that is refused gets a notice.
const client = useClient();
onBeforeUnmount(() => changed.value && client.changeShow({ chips: draft.value }));

function addChip(): void {
  const spare = CHIP_COLOURS.find((colour) => rows.value.every((row) => row.colour !== colour));
  rows.value.push({ typed: '', colour: spare ?? 'grey' });
}
</script>

<template>
  <form aria-label="Chips" @submit.prevent="saveChips(draft)">
    <ul class="takes-the-rest">
      <li v-for="(row, index) in rows" :key="index" class="grid-row">
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <ChipFace :chip="{ value: draft[index]?.value || 0, colour: row.colour }" />
        </svg>
        <TextField
          v-model="row.typed"
          :label="`Chip ${index + 1}`"
          hide-label
          inputmode="numeric"
        />
        <div class="clays spread-row" role="group" :aria-label="`Colour of chip ${index + 1}`">
          <button
            v-for="colour in CHIP_COLOURS"
            :key="colour"
            type="button"
            :title="colour"
            :aria-label="colour"
            :aria-pressed="row.colour === colour"
            :style="{ background: CLAYS[colour][0] }"
            @click="row.colour = colour"
          />
        </div>
        <button
          type="button"
          class="remove centred-row quiet"
          :aria-label="`Remove chip ${index + 1}`"
          :disabled="rows.length <= CHIPS_IN_A_SET.fewest"
          @click="rows.splice(index, 1)"
        >
          <X />
        </button>
      </li>
    </ul>
    <RefusalLine :message="refusal" />
    <footer class="grid-row spaced">
      <ChoiceRow
        label="A ready-made set"
        :choices="SETS"
        :model-value="JSON.stringify(draft)"
        @update:model-value="saveChips(JSON.parse($event))"
      />
      <BigButton
        label="Add a chip"
        :icon="Plus"
        :barred="rows.length >= CHIPS_IN_A_SET.most"
        @click="addChip"
      />
      <BigButton type="submit" look="brass" label="Use these chips" :barred="!changed" />
    </footer>
  </form>
</template>

<style scoped>
form {
  --field-height: 2.5rem;
  --field-text: 1.2rem;
}

ul {
  display: grid;
  grid-auto-rows: minmax(0, 3.6rem);
}

li {
  grid-template-columns: 2.9rem 9rem minmax(0, 1fr) 2.5rem;
  gap: 0.8rem;
}

.clays button {
  width: 1.9rem;
  height: 1.9rem;
  border: 1px solid rgb(255 255 255 / 35%);
  border-radius: 50%;
}

.clays [aria-pressed='true'] {
  box-shadow:
    0 0 0 0.15rem var(--night),
    0 0 0 0.3rem var(--brass);
}

.remove {
  height: 2.5rem;
}

.remove:disabled {
  opacity: 0.3;
}

footer {
  grid-template-columns: 1.3fr 1fr 1fr;
}
</style>
