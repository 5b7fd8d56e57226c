<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import {
  columnLetters,
  markedRole,
  type CellMark,
  type ListReading,
} from '../../../electron/contract/guest-list/reading.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';

const { rows, marks } = defineProps<{
  rows: ListReading['sheetRows'];
  marks: readonly CellMark[];
}>();
const emit = defineEmits<{ mark: [marks: readonly CellMark[]] }>();

/** A row's number has no column, and a column's letter no row: each stands for all of them. */
type Spot = Readonly<{ row?: number; column?: number }>;

const PENS = {
  name: 'Names',
  last: 'Last names',
  team: 'Teams',
  party: 'Counts',
  doorNote: 'Door notes',
  unused: 'Nothing',
};
const TO_THE_END = 1_000_000;

const pen = ref<keyof typeof PENS>('name');
const columns = computed(() => [
  ...Array(Math.max(0, ...rows.map((it) => it.cells.length))).keys(),
]);
const drag = shallowRef<{ from: Spot; to: Spot } | null>(null);

const spanOf = (from?: number, to = from ?? 0): [number, number] =>
  from === undefined ? [0, TO_THE_END] : [Math.min(from, to), Math.max(from, to)];

function markOf(from: Spot, to: Spot): CellMark {
  const [[top, bottom], [left, right]] = [spanOf(from.row, to.row), spanOf(from.column, to.column)];
  return { top, bottom, left, right, role: pen.value };
}

const shown = computed(() =>
  drag.value ? [...marks, markOf(drag.value.from, drag.value.to)] : marks,
);

function spotOf({ target }: Event): Spot | null {
  const cell = (target as HTMLElement).closest<HTMLElement>('th, td');
  const parseNumber = (text?: string): number | undefined => (text ? Number(text) : undefined);
  return (
    cell && {
      row: parseNumber(cell.parentElement?.dataset.row),
      column: parseNumber(cell.dataset.column),
    }
  );
}

function press(event: PointerEvent): void {
  const from = event.button === 0 && spotOf(event);
  drag.value = from ? { from, to: from } : null;
}

function move(event: PointerEvent): void {
  if (drag.value) drag.value = { ...drag.value, to: spotOf(event) ?? drag.value.to };
}

function release(): void {
  if (drag.value) emit('mark', shown.value);
  drag.value = null;
}

function pressKey(event: KeyboardEvent): void {
  const spot = spotOf(event);
  if (spot) emit('mark', [...marks, markOf(spot, spot)]);
}
</script>

<template>
  <section
    class="flex-column small-buttons"
    aria-label="Mark the sheet"
    @pointerup="release"
    @pointerleave="release"
  >
    <div class="pens field-and-button">
      <ChoiceRow v-model="pen" label="Mark as" :choices="PENS" />
      <BigButton
        label="Undo"
        :icon="Undo2"
        :barred="marks.length === 0"
        @click="$emit('mark', marks.slice(0, -1))"
      />
    </div>
    <p class="quiet">Drag across cells, or press a column’s letter or a row’s number.</p>
    <div class="sheet">
      <table
        @pointerdown="press"
        @pointerover="move"
        @pointercancel="drag = null"
        @keydown.enter.space.prevent="pressKey"
      >
        <thead>
          <tr>
            <th><button aria-label="The whole sheet" /></th>
            <th v-for="column in columns" :key="column" :data-column="column">
              <button :aria-label="`Column ${columnLetters(column)}`">
                {{ columnLetters(column) }}
              </button>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ number, cells }, index) in rows" :key="index" :data-row="number">
            <th>
              <button :aria-label="`Row ${number}`">{{ number }}</button>
            </th>
            <td
              v-for="column in columns"
              :key="column"
              :data-column="column"
              :class="markedRole(shown, number, column)"
              dir="auto"
            >
              {{ cells[column] }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
section {
  gap: 0.4rem;
}
.pens :deep([role='radio']) {
  font-size: 1rem;
}
.sheet {
  flex: 1;
  overflow: auto;
  border-radius: 0.4rem;
  background: var(--ivory);
}
table {
  min-width: 100%;
  border-spacing: 0;
  color: var(--ink);
  cursor: cell;
}
th,
td {
  border: solid rgb(0 0 0 / 15%);
  border-width: 0 1px 1px 0;
}
th:first-child {
  width: 2.6rem;
}
th {
  position: sticky;
  top: 0;
  left: 0;
  padding: 0;
  background: color-mix(in srgb, var(--ivory) 85%, var(--ink));
}
thead th {
  z-index: 1;
}
th button {
  width: 100%;
  min-width: 2.6rem;
  height: 2.2rem;
  outline-offset: -3px;
}
td {
  min-width: 4rem;
  max-width: 13rem;
  padding: 0 0.6rem;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
td.name {
  background: #f0cf7e;
}
td.last {
  background: #f7e6b8;
}
td.team {
  background: #a9d8bd;
  font-weight: 700;
}
td.party {
  background: #b3cdf0;
}
td.doorNote {
  background: #e6c0dd;
  font-style: italic;
}
</style>
