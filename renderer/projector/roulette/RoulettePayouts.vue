<script setup lang="ts">
// Each kind of bet has a chip on the layout, printed with what it pays, and the same chip beside its name.
import { computed } from 'vue';
import {
  kindOf,
  PAYS,
  PLACES,
  type Place,
  type PlaceKind,
} from '../../../electron/contract/roulette/rules.ts';
import type { RouletteRules } from '../../../electron/contract/roulette/views.ts';
import type { Chip, ChipColour } from '../../../electron/contract/show/chip-sets.ts';
import FitText from '../../ui/FitText.vue';
import LayoutChip from '../../ui/roulette/LayoutChip.vue';
import RouletteLayout from '../../ui/roulette/RouletteLayout.vue';
import { m } from '../../ui/messages.ts';
import { paysWords } from '../../ui/roulette/words.ts';

const { rules } = defineProps<{ rules: RouletteRules }>();

/** A column pays as a dozen does, and is explained with it. */
const EXAMPLES: readonly (readonly [Place, Exclude<PlaceKind, 'column'>, ChipColour])[] = [
  ['8', 'straight', 'purple'],
  ['20-21', 'split', 'blue'],
  ['10-11-12', 'street', 'orange'],
  ['29-30-32-33', 'corner', 'green'],
  ['0-00-1-2-3', 'five-numbers', 'grey'],
  ['22-23-24-25-26-27', 'six-line', 'pink'],
  ['dozen-3', 'dozen', 'yellow'],
  ['odd', 'even-chance', 'white'],
];

const bets = computed(() =>
  EXAMPLES.filter(([place]) => PLACES[rules.wheel].has(place)).map(([place, kind, colour]) => ({
    place,
    colour,
    value: PAYS[kindOf(place)],
    words: m.projector_spin_bet_covers({ kind }),
  })),
);
const rack = computed((): Chip[] => [...bets.value].reverse());
const chips = computed(() => ({
  ...Object.fromEntries(bets.value.map(({ place, value }) => [place, value])),
  'column-2': PAYS.column,
}));
</script>

<template>
  <div class="payouts one-column">
    <RouletteLayout :wheel="rules.wheel" :rack :chips />
    <ul>
      <li v-for="{ place, value, words } in bets" :key="place" class="grid-row night-plate">
        <LayoutChip :amount="value" :rack />
        <p>
          <b class="brass-text"><FitText :text="paysWords(value)" /></b>
          <FitText :text="words" :lines="2" :floor="0.6" whole />
        </p>
      </li>
    </ul>
    <FitText
      class="zero"
      :text="rules.halfBack ? m.projector_spin_half_back() : m.projector_spin_zero_loses()"
    />
  </div>
</template>

<style scoped>
.payouts {
  grid-template-rows: minmax(0, 1fr) auto auto;
  gap: 1.8vh;
}
.roulette-layout {
  --layout-width: min(92vw, 130vh);
  --layout-height: 38vh;

  justify-self: center;
  width: var(--layout-width);
}
ul {
  display: grid;
  grid-template: repeat(2, 15vh) / repeat(4, minmax(0, 1fr));
  gap: 1.4vh;
}
li {
  grid-template-columns: min(8vh, 4.6vw) minmax(0, 1fr);
  gap: 1vw;
  padding: 0 1vw;
  border-radius: 2vh;
  font-size: min(3.7vh, 2.4vw);
  line-height: 1.08;
  text-wrap: balance;
}
li:last-child:nth-child(odd) {
  grid-column: span 2;
}
b {
  font-size: 5.2vh;
}
.zero {
  font-size: 3.8vh;
  text-align: center;
}
</style>
