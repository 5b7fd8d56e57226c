<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import type { Chip } from '../../../electron/contract/show/chip-sets.ts';
import ChipFace from '../../ui/ChipFace.vue';
import FitText from '../../ui/FitText.vue';
import NumberPad from '../controls/NumberPad.vue';
import TextField from '../controls/TextField.vue';
import { parseAmount } from '../../ui/typed-amount.ts';

const { chips } = defineProps<{ chips: readonly Chip[] }>();

const piles = ref([...chips.toReversed(), null].map((chip) => ({ chip, typed: '' })));
const activePile = ref(piles.value.at(-1));

const countOf = (typed: string): number => (typed.trim() ? parseAmount(typed) : 0);
const worthOf = ({ chip, typed }: (typeof piles.value)[number]): number =>
  countOf(typed) * (chip?.value ?? 1);
const total = computed(() => piles.value.reduce((sum, pile) => sum + worthOf(pile), 0));

const list = useTemplateRef('list');
defineExpose({
  total: computed(() => (piles.value.some(({ typed }) => typed.trim()) ? total.value : null)),
  focus: () => list.value?.querySelector<HTMLElement>('li:last-child input')?.focus(),
  clear: () => piles.value.forEach((pile) => (pile.typed = '')),
});

function addOne(pile: (typeof piles.value)[number]): void {
  [pile.typed, activePile.value] = [String((countOf(pile.typed) || 0) + 1), pile];
}
</script>

<template>
  <div class="counter">
    <ul ref="list">
      <li
        v-for="(pile, index) in piles"
        :key="index"
        class="grid-row"
        :class="{ lit: pile === activePile }"
        @focusin="activePile = pile"
      >
        <button v-if="pile.chip" class="flex-row spaced" tabindex="-1" @click="addOne(pile)">
          <span class="unseen">One more</span>
          <svg viewBox="-50 -50 100 100" aria-hidden="true"><ChipFace :chip="pile.chip" /></svg>
          <span>{{ pile.chip.colour }}</span>
        </button>
        <span v-else class="any">Any amount</span>
        <TextField
          v-model="pile.typed"
          :label="pile.chip ? `How many ${pile.chip.colour}` : 'Any amount'"
          hide-label
          placeholder="0"
          inputmode="none"
        />
        <FitText
          class="worth"
          :text="worthOf(pile) > 0 ? figure(worthOf(pile)) : ''"
          :floor="0.5"
        />
      </li>
    </ul>
    <output aria-label="Counted"
      ><FitText :text="Number.isNaN(total) ? 'Whole numbers only' : figure(total)" :floor="0.3"
    /></output>
    <NumberPad v-if="activePile" v-model="activePile.typed" />
  </div>
</template>

<style scoped>
.counter {
  --field-height: 2.3rem;
  --field-text: 1.25rem;
  --button-height: 4.5rem;

  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 15rem;
  gap: 0.5rem 0.9rem;
}

ul {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  grid-row: span 2;
}

li {
  grid-template: minmax(0, 1fr) / 7.6rem 6.2rem minmax(0, 1fr);
  gap: 0.5rem;
  padding: 0 0.6rem 0 0.3rem;
  border-radius: 0.5rem;
  font-size: 1.15rem;
}

.lit {
  background: var(--felt);
}

li button {
  height: 100%;
  text-transform: capitalize;
}

li svg {
  height: min(90%, 3.2rem);
}

.any {
  padding-left: 0.4rem;
}

.worth {
  color: var(--brass);
  font-weight: 600;
  text-align: right;
}

output {
  align-content: center;
  padding: 0 0.9rem;
  border-radius: 0.6rem;
  background: var(--ivory);
  color: var(--ink);
  font-size: 3rem;
  font-weight: 700;
  text-align: right;
}
</style>
