<script setup lang="ts">
// The layout, seen lengthways. Whoever places it gives its size in `--layout-width` and `--layout-height`, since older
// browsers have no container units.
import { computed } from 'vue';
import {
  colourOf,
  isOutside,
  type ChipsByPlace,
  type Place,
  type Wheel,
} from '../../../electron/contract/roulette/rules.ts';
import type { Chip } from '../../../electron/contract/show/chip-sets.ts';
import FitText from '../FitText.vue';
import { m } from '../messages.ts';
import LayoutChip from './LayoutChip.vue';
import { cellsOn, LAYOUT, placeAt, spotOf, type Point } from './layout.ts';
import { cellWords } from './words.ts';

const {
  wheel,
  lit = [],
  chips = {},
  counters = {},
  aimedAt = null,
  pressable = false,
} = defineProps<{
  wheel: Wheel;
  /** The chips take their colours from these, lowest first. */
  rack: readonly Chip[];
  /** The cells to light. A pocket is a place too. */
  lit?: readonly Place[];
  /** Each of these is a chip with its amount printed on it. */
  chips?: ChipsByPlace;
  /** Each of these is a small chip with no figure, which leaves the numbers readable. */
  counters?: ChipsByPlace;
  /** A ring marks where the next chip would land. */
  aimedAt?: Place | null;
  pressable?: boolean;
}>();

const emit = defineEmits<{ pick: [place: Place]; aim: [place: Place | null] }>();

const across = (cells: number): string => `${(100 * cells) / LAYOUT.width}%`;
const down = (cells: number): string => `${(100 * cells) / LAYOUT.height}%`;
const at = ({ x, y }: Point): Record<string, string> => ({ left: across(x), top: down(y) });

const cells = computed(() =>
  cellsOn(wheel).map((cell) => ({
    ...cell,
    words: cellWords(cell.place),
    kind: isOutside(cell.place) ? ['outside', cell.place] : [colourOf(cell.place)],
    style: { ...at(cell), width: across(cell.width), height: down(cell.height) },
  })),
);
const cellAt = computed(() => new Map(cells.value.map((cell) => [cell.place, cell])));

/** A chip stands beside a wide cell's words, and a counter below a number. */
function restingPlace(place: Place, isCounter = false): Record<string, string> {
  const [{ x, y }, cell] = [spotOf(wheel, place), cellAt.value.get(place)];
  if (cell && cell.width > 1) return at({ x: x + (cell.width > 2 ? 1.45 : 0.55), y });
  return at({ x, y: cell && isCounter ? y + 0.32 : y });
}

/** A counter's size goes in tenths of the largest's, so that few are drawn again as the room bets. */
const counterShares = computed(() => {
  const largest = Math.max(...Object.values(counters));
  return Object.fromEntries(
    Object.entries(counters).map(([place, amount]) => [
      place,
      Math.sqrt(amount / largest).toFixed(1),
    ]),
  );
});

function placeUnder({ currentTarget, clientX, clientY }: MouseEvent): Place | null {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return placeAt(wheel, {
    x: (LAYOUT.width * (clientX - left)) / width,
    y: (LAYOUT.height * (clientY - top)) / height,
  });
}

const listeners = {
  click(event: MouseEvent): void {
    const place = placeUnder(event);
    if (place !== null) emit('pick', place);
  },
  pointerdown: (event: PointerEvent): void => emit('aim', placeUnder(event)),
  pointermove: (event: PointerEvent): void => emit('aim', placeUnder(event)),
  pointerleave: (): void => emit('aim', null),
};
</script>

<template>
  <div
    class="roulette-layout"
    :class="{ pressable }"
    role="group"
    :aria-label="m.common_layout()"
    v-on="pressable ? listeners : {}"
  >
    <span
      v-for="{ place, words, kind, style, width } in cells"
      :key="place"
      v-memo="[words, style, lit.includes(place), place in chips, place in counters]"
      class="cell centred"
      :class="[
        kind,
        {
          lit: lit.includes(place),
          shared: width === 2 && place in chips,
          raised: width === 1 && place in counters,
        },
      ]"
      :style
      :data-place="place"
    >
      <FitText v-if="width > 1" :key="String(place in chips)" :text="words" :floor="0.5" />
      <template v-else>{{ words }}</template>
    </span>
    <div v-memo="[wheel, counterShares]" class="counters">
      <i
        v-for="(share, place) in counterShares"
        :key="`counter ${place}`"
        v-memo="[wheel, share]"
        class="counter"
        :style="[restingPlace(place, true), { '--share': share }]"
        :data-chips-on="place"
      />
    </div>
    <LayoutChip
      v-for="(amount, place) in chips"
      :key="place"
      v-memo="[wheel, amount, rack]"
      class="chip"
      :style="restingPlace(place)"
      :data-chips-on="place"
      :amount
      :rack
    />
    <i v-if="aimedAt !== null" class="aim" :style="restingPlace(aimedAt)" />
  </div>
</template>

<style scoped src="./pockets.css" />
<style scoped>
.roulette-layout {
  --cell: min(var(--layout-width) / 14, var(--layout-height) / 5);

  position: relative;
}
.pressable {
  cursor: pointer;
  touch-action: manipulation;
}
.roulette-layout > * {
  position: absolute;
}
.cell {
  outline: max(1px, 0.15vh) solid var(--brass-line);
  outline-offset: min(-0.5px, -0.075vh);
  color: var(--ivory);
  font-size: calc(var(--cell) * 0.6);
  font-weight: 700;
  line-height: 1;
  white-space: nowrap;
}
.cell .fit {
  overflow: visible;
}
.outside {
  grid-template-columns: minmax(0, auto);
  font-size: calc(var(--cell) * 0.54);
}
.outside:not(.red, .black, .lit) {
  background: rgb(0 0 0 / 18%);
}
.shared {
  padding-right: calc(var(--layout-width) / 14 * 0.84);
  font-size: calc(var(--cell) * 0.46);
}
.raised {
  padding-bottom: calc(var(--cell) * 0.12);
}
.cell.lit {
  background: var(--brass-plate);
  color: var(--ink);
}
.chip,
.counter,
.aim {
  width: calc(var(--cell) * var(--chip-size, 0.8));
  aspect-ratio: 1;
  transform: translate(-50%, -50%);
  pointer-events: none;
}
/* A room's counters are many, and are not laid out or painted again when a box's chip lands. */
.counters {
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  pointer-events: none;
  contain: size layout;
}
.counter {
  position: absolute;
  width: calc(var(--cell) * (0.1 + 0.17 * var(--share)));
  border: max(1px, 0.14vh) solid var(--ink);
  border-radius: 50%;
  background: var(--brass);
}
.aim {
  border: calc(var(--cell) * 0.07) solid var(--ivory);
  border-radius: 50%;
  box-shadow: 0 0 0 calc(var(--cell) * 0.04) var(--ink);
}
</style>
