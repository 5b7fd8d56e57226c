<script setup lang="ts">
// A letter says each move and a tone backs it up, so that the chart reads in black and white.
import { computed } from 'vue';
import type { Chart, ChartCell, ChartRow } from '../../electron/contract/table/odds.ts';
import { m } from './messages.ts';

const { chart } = defineProps<{ chart: Chart }>();

const UP_CARDS = [...'23456789', '10', 'A'];

const headings = computed(() => ({
  hard: m.common_hard_totals(),
  soft: m.common_soft_totals(),
  pairs: m.common_pairs(),
}));

type Advice = Pick<ChartCell, 'move' | 'otherwise'>;

const hasSecondChoice = ({ move }: Advice): boolean => move === 'double' || move === 'surrender';

function lettersFor(advice: Advice): string {
  const thenStands = hasSecondChoice(advice) && advice.otherwise === 'stand';
  return (
    m.common_chart_letter(advice) +
    (thenStands ? m.common_chart_letter({ move: 'stand' }).toLowerCase() : '')
  );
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
  const meanings: [Advice['move'], 'hit' | 'stand', string][] = [
    ['hit', 'hit', m.common_move({ move: 'hit' })],
    ['stand', 'stand', m.common_move({ move: 'stand' })],
    ['double', 'hit', m.common_double_else_hit()],
    ['double', 'stand', m.common_double_else_stand()],
    ['split', 'hit', m.common_move({ move: 'split' })],
    ['surrender', 'hit', m.common_surrender_else_hit()],
    ['surrender', 'stand', m.common_surrender_else_stand()],
  ];
  return meanings
    .map(([move, otherwise, meaning]) => ({
      move,
      meaning,
      letters: lettersFor({ move, otherwise }),
    }))
    .filter(({ letters }) => used.has(letters));
});
</script>

<template>
  <div class="chart">
    <table
      v-for="(heading, table) in headings"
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
          <th class="corner">{{ m.common_dealer() }}</th>
          <th v-for="up in UP_CARDS" :key="up">{{ up }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in chart[table]" :key="row.from">
          <th>{{ rowName(table, row) }}</th>
          <td v-for="(cell, index) in row.cells" :key="index" :data-move="cell.move">
            {{ lettersFor(cell) }}
          </td>
        </tr>
      </tbody>
    </table>
    <footer>
      <p v-for="{ move, letters, meaning } in legend" :key="letters" class="flex-row">
        <b :data-move="move">{{ letters }}</b>{{ meaning }}
      </p>
      <p class="aside flex-row">{{ m.common_soft_total_means() }}</p>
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

[data-move='hit'] {
  background: white;
  font-weight: 500;
}

[data-move='stand'] {
  background: #26302c;
  color: white;
}

[data-move='double'] {
  background: #dfb660;
}

[data-move='split'] {
  background: #3f74c4;
  color: white;
}

[data-move='surrender'] {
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
