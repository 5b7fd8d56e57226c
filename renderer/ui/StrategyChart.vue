<script setup lang="ts">
// A letter says each move and a tone backs it up, so that the chart reads in black and white.
import { computed } from 'vue';
import type { Chart, ChartCell, ChartRow } from '../../electron/contract/table/odds.ts';

const { chart } = defineProps<{ chart: Chart }>();

const HEADINGS = { hard: 'Hard totals', soft: 'Soft totals', pairs: 'Pairs' };
const UP_CARDS = [...'23456789', '10', 'A'];
const MEANINGS = {
  H: 'Hit',
  S: 'Stand',
  D: 'Double, else hit',
  Ds: 'Double, else stand',
  P: 'Split',
  R: 'Surrender, else hit',
  Rs: 'Surrender, else stand',
};

function lettersFor({ move, otherwise }: ChartCell): string {
  const letter = { hit: 'H', stand: 'S', double: 'D', split: 'P', surrender: 'R' }[move];
  return 'DR'.includes(letter) && otherwise === 'stand' ? `${letter}s` : letter;
}

function rowName(table: keyof Chart, { from, to }: ChartRow): string {
  if (table === 'pairs') return from === 11 ? 'A A' : `${from} ${from}`;
  if (to >= (table === 'hard' ? 19 : 20)) return `${from}+`;
  return from === to ? String(from) : `${from}–${to}`;
}

const legend = computed(() => {
  const used = new Set(
    Object.values(chart).flatMap((rows) => rows.flatMap(({ cells }) => cells.map(lettersFor))),
  );
  return Object.entries(MEANINGS).filter(([each]) => used.has(each));
});
</script>

<template>
  <div class="chart">
    <table
      v-for="(heading, table) in HEADINGS"
      :key="table"
      :style="{ '--rows': chart[table].length + 1 }"
    >
      <caption class="display">
        {{
          heading
        }}
      </caption>
      <thead>
        <tr>
          <th class="corner">Dealer</th>
          <th v-for="up in UP_CARDS" :key="up">{{ up }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in chart[table]" :key="row.from">
          <th>{{ rowName(table, row) }}</th>
          <td v-for="(cell, index) in row.cells" :key="index" :data-move="lettersFor(cell)[0]">
            {{ lettersFor(cell) }}
          </td>
        </tr>
      </tbody>
    </table>
    <footer>
      <p v-for="[each, meaning] in legend" :key="each" class="flex-row">
        <b :data-move="each[0]">{{ each }}</b>{{ meaning }}
      </p>
      <p class="aside flex-row">A soft total has an ace that counts 11</p>
    </footer>
  </div>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template: minmax(0, 1fr) auto / repeat(3, minmax(0, 1fr));
  align-items: start;
  gap: 0.4em 0.5em;
  text-align: center;
}

table {
  width: 100%;
  border-spacing: 0.06em;
  table-layout: fixed;
}

caption {
  padding-bottom: 0.15em;

  font-size: 1.1em;
}

th,
td {
  height: calc(var(--chart-height) / max(var(--rows), 7));
  padding: 0;
  white-space: nowrap;
}

th {
  font-weight: 600;
}

.corner {
  width: 19%;
  font-size: 0.7em;
  font-weight: 500;
}

[data-move] {
  border-radius: 0.15em;
  box-shadow: inset 0 0 0 1px rgb(0 0 0 / 18%);
  color: var(--ink);
  font-weight: 700;
}

[data-move='H'] {
  background: white;
  font-weight: 500;
}

[data-move='S'] {
  background: #26302c;
  color: white;
}

[data-move='D'] {
  background: #dfb660;
}

[data-move='P'] {
  background: #3f74c4;
  color: white;
}

[data-move='R'] {
  background: #f9dcdc;
  text-decoration: underline;
}

footer {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  justify-content: center;
  gap: 0.2em 0.9em;
}

p {
  gap: 0.3em;
}

b {
  width: 1.3em;
}

.aside {
  font-size: 0.85em;
}
</style>
