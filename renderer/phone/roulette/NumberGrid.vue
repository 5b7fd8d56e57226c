<script setup lang="ts">
// The zeros and the numbers, with the chips that lie on and between them.
import { computed } from 'vue';
import {
  colourOf,
  isOutside,
  pocketsOf,
  type ChipsByPlace,
  type Place,
  type Wheel,
} from '../../../electron/contract/roulette/rules.ts';
import type { Chip } from '../../../electron/contract/table/felt-view.ts';
import { cellsOn, spotOf } from '../../ui/roulette/layout.ts';
import StakeChip from '../play/felt/StakeChip.vue';
import { placeLabel } from './words.ts';

const { wheel, places, aim } = defineProps<{
  wheel: Wheel;
  places: ChipsByPlace;
  chips: readonly Chip[];
  aim: Place | null;
}>();

const cells = computed(() => cellsOn(wheel).filter(({ place }) => !isOutside(place)));
const lit = computed(() => (aim ? pocketsOf(aim) : []));
const bets = computed(() => Object.entries(places).filter(([place]) => !isOutside(place)));

function at(place: Place): Record<string, number> {
  const { x, y } = spotOf(wheel, place);
  return { '--x': x, '--y': y };
}
</script>

<template>
  <div class="numbers" :class="{ aiming: aim }">
    <div
      v-for="{ place, width, height } in cells"
      :key="place"
      class="cell centred-row"
      :class="[colourOf(place), { lit: lit.includes(place) }]"
      :style="{ ...at(place), '--length': width, '--breadth': height }"
      :data-place="place"
      role="button"
      tabindex="0"
      :aria-label="placeLabel(place, places[place])"
    >
      {{ place }}
    </div>
    <StakeChip
      v-for="[place, amount] in bets"
      :key="place"
      class="chip"
      :style="at(place)"
      :amount
      :chips
      :aria-label="placeLabel(place, amount)"
    />
    <i v-if="aim && !isOutside(aim) && lit.length > 1" class="chip target" :style="at(aim)" />
  </div>
</template>

<style scoped>
.numbers {
  position: relative;
}
.numbers > * {
  position: absolute;
  top: calc(var(--x) * 100% / 13);
  left: calc(100% - var(--y) * 100% / 3);
  transform: translate(-50%, -50%);
}
.cell {
  width: calc(var(--breadth) * 100% / 3);
  height: calc(var(--length) * 100% / 13);
  border: 0.5px solid var(--brass-line);
  outline-offset: -3px;
  font-size: 1.1em;
  font-weight: 700;
}
.red {
  background: var(--red);
}
.black {
  background: var(--ink);
}
.green {
  background: #14713f;
}
.aiming .cell:not(.lit) {
  filter: brightness(0.62);
}
.cell.lit {
  border-color: var(--ink);
  background: var(--brass-plate);
  color: var(--ink);
}
.lit.red {
  color: var(--red);
}
.chip {
  pointer-events: none;
}
.target {
  width: calc(var(--chip-size) * 0.62);
  height: calc(var(--chip-size) * 0.62);
  border: 3px solid var(--ink);
  border-radius: 50%;
  background: var(--ivory);
}
@media (orientation: landscape) and (min-width: 480px) {
  .numbers > * {
    top: calc(var(--y) * 100% / 3);
    left: calc(var(--x) * 100% / 13);
  }
  .cell {
    width: calc(var(--length) * 100% / 13);
    height: calc(var(--breadth) * 100% / 3);
  }
}
</style>
