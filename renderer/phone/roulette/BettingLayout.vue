<script setup lang="ts">
// The whole layout: upright, or lengthways on a phone that is held on its side.
import { onBeforeUnmount, ref, useTemplateRef } from 'vue';
import type { ChipsByPlace, Place, Wheel } from '../../../electron/contract/roulette/rules.ts';
import type { Chip } from '../../../electron/contract/table/felt-view.ts';
import { m } from '../../ui/messages.ts';
import { placeAt } from '../../ui/roulette/layout.ts';
import NumberGrid from './NumberGrid.vue';
import OutsideBets from './OutsideBets.vue';
import { createPointing } from './pointing.ts';

const { wheel, isOpen } = defineProps<{
  wheel: Wheel;
  places: ChipsByPlace;
  chips: readonly Chip[];
  isOpen: boolean;
}>();
const aim = defineModel<Place | null>('aim', { required: true });
const emit = defineEmits<{ choose: [place: Place] }>();

const OUTSIDE = {
  chances: ['low', 'even', 'red', 'black', 'odd', 'high'],
  dozens: ['dozen-1', 'dozen-2', 'dozen-3'],
  columns: ['column-1', 'column-2', 'column-3'],
};
/** The zeros and the numbers, in cells. A street's line can be touched from a little way into the dozens. */
const GRID = { length: 13, breadth: 3, reach: 3.2 };
/** The second half of a double tap on the screen before must not place a chip. */
const ARRIVING_MS = 350;

const isArriving = ref(true);
const arrival = setTimeout(() => (isArriving.value = false), ARRIVING_MS);
onBeforeUnmount(() => clearTimeout(arrival));

const grid = useTemplateRef('grid');
const lengthways = matchMedia('(orientation: landscape) and (min-width: 480px)');

const printedOn = (target: EventTarget | null): Place | null =>
  (target instanceof Element && target.closest('[data-place]')?.getAttribute('data-place')) || null;

function placeUnder({ clientX, clientY }: { clientX: number; clientY: number }): Place | null {
  const { left, top, width, height } = (grid.value?.$el as Element).getBoundingClientRect();
  const [right, down] = [(clientX - left) / width, (clientY - top) / height];
  const [along, across] = lengthways.matches ? [right, down] : [down, 1 - right];
  const point = { x: along * GRID.length, y: across * GRID.breadth };
  const isOnNumbers = along >= 0 && along < 1 && across >= 0 && point.y <= GRID.reach;
  return (
    (isOnNumbers ? placeAt(wheel, point) : null) ??
    printedOn(document.elementFromPoint(clientX, clientY))
  );
}

const pointing = createPointing(aim, placeUnder, (place) => emit('choose', place));

function press(event: PointerEvent): void {
  if (!isOpen || event.button !== 0) return;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  pointing.press(event);
}

let wasPointedAt = false;

/** A key or a screen reader presses a space with no pointer. */
function activate({ target, type }: Event): void {
  const place = type === 'click' && wasPointedAt ? null : printedOn(target);
  wasPointedAt = false;
  if (place && isOpen) emit('choose', place);
}
</script>

<template>
  <div
    class="layout"
    :class="{ closed: !isOpen }"
    role="group"
    :aria-label="m.common_layout()"
    :aria-busy="isArriving"
    @pointerdown="press"
    @pointermove="pointing.slide"
    @pointerup="((wasPointedAt = true), pointing.lift($event))"
    @pointercancel="pointing.cancel"
    @click="activate"
    @keydown.enter.space.prevent="activate"
    @contextmenu.prevent
  >
    <OutsideBets
      v-for="(bets, name) in OUTSIDE"
      :key="name"
      :class="name"
      :bets
      :places
      :chips
      :aim
    />
    <NumberGrid ref="grid" class="grid" :wheel :places :chips :aim />
  </div>
</template>

<style scoped>
.layout {
  --chip-size: clamp(25px, 4.5vh, 52px);

  display: grid;
  grid-template:
    'chances . grid' minmax(0, 1fr)
    'chances dozens grid' minmax(0, 12fr)
    'chances . columns' minmax(var(--tap), 1.25fr)
    / minmax(var(--tap), 1.3fr) minmax(var(--tap), 1.05fr) minmax(calc(var(--tap) * 3), 3fr);
  min-height: 0;
  font-size: min(1em, 3.3vh, 5.2vw);
  cursor: pointer;
  touch-action: none;
  -webkit-touch-callout: none;
  -webkit-user-select: none;
}
[aria-busy='true'] {
  pointer-events: none;
}
.closed {
  cursor: default;
  filter: brightness(0.75);
}
.grid {
  grid-area: grid;
}
.chances {
  grid-area: chances;
  flex-direction: column;
}
.dozens {
  grid-area: dozens;
  flex-direction: column;
}
.dozens,
.columns {
  font-size: 0.92em;
}
.columns {
  grid-area: columns;
}
@media (orientation: landscape) and (min-width: 480px) {
  .layout {
    --chip-size: clamp(25px, 4vw, 52px);

    grid-template:
      'grid grid columns' minmax(0, 3fr)
      '. dozens .' minmax(var(--tap), 0.9fr)
      'chances chances chances' minmax(var(--tap), 1.1fr)
      / minmax(0, 1fr) minmax(0, 12fr) minmax(var(--tap), 1.25fr);
    font-size: min(1em, 2.4vw);
  }
  .chances,
  .dozens {
    flex-direction: row;
  }
  .columns {
    flex-direction: column-reverse;
  }
  .columns :deep(button) {
    min-height: 0;
  }
}
</style>
