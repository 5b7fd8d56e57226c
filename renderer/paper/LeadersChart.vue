<script setup lang="ts">
import type { ChipLine } from '../../electron/contract/exports/papers.ts';
import { shortened } from '../../electron/contract/shortened.ts';
import { dateAndTime, figure } from '../ui/formats.ts';
import { m } from '../ui/messages.ts';
import { isolateName, nameWords } from '../ui/sentences.ts';

const { lines } = defineProps<{ lines: readonly ChipLine[] }>();

const PLOT = { left: 62, right: 560, top: 10, bottom: 215 };
/** Each pen has its own dash as well as its colour, for a black-and-white printer. */
const PENS = [
  ['#a5781a', ''],
  ['#0b4a36', '9 3'],
  ['#a30f20', '2 3'],
  ['#1f58b5', '9 3 2 3'],
  ['#566059', '4 4'],
];
const LABEL_HEIGHT = 15;
/** These count characters. */
const [LONGEST_LABEL, SHORTEST_NAME] = [20, 6];

const points = lines.flatMap((line) => line.points);
const [times, amounts] = [points.map(([at]) => at), points.map(([, chips]) => chips)];
const [first, last] = [Math.min(...times), Math.max(...times)];

// The scale has about four round steps, and takes in zero.
const [least, most] = [Math.min(0, ...amounts), Math.max(1, ...amounts)];
const power = 10 ** Math.max(0, Math.floor(Math.log10((most - least) / 5)));
const step = power * ([1, 2, 5].find((each) => each * power * 5 >= most - least) ?? 10);
const [floor, ceiling] = [Math.floor(least / step), Math.ceil(most / step)];
const gridLines = Array.from({ length: ceiling - floor + 1 }, (_, index) => (floor + index) * step);

const x = (at: number): number =>
  PLOT.left + ((PLOT.right - PLOT.left) * (at - first)) / (last - first || 1);
const y = (chips: number): number =>
  PLOT.bottom - ((PLOT.bottom - PLOT.top) * (chips / step - floor)) / (ceiling - floor);

const ticks = [
  ...new Map(
    [0, 1, 2, 3, 4]
      .map((n) => first + ((last - first) * n) / 4)
      .map((at) => [dateAndTime(at, { timeStyle: 'short' }), x(at)]),
  ),
];

let lowest = -Infinity;
const paths = lines.map(({ name, away, points: own }, index) => {
  const end = y(own.at(-1)?.[1] ?? 0);
  lowest = Math.max(end, lowest + LABEL_HEIGHT);
  const out = away > 0 ? `, ${m.common_chips_out({ chips: figure(away) })}` : '';
  const room = Math.max(SHORTEST_NAME, LONGEST_LABEL - out.length);
  return {
    name: isolateName(shortened(nameWords(name), room)) + out,
    d:
      own
        .map(([at, chips], n) => (n === 0 ? `M${x(at)} ${y(chips)}` : `H${x(at)}V${y(chips)}`))
        .join('') + `L${PLOT.right + 12} ${lowest}`,
    label: lowest,
    pen: PENS[index] ?? [],
  };
});
</script>

<template>
  <svg
    :viewBox="`0 0 700 ${Math.max(238, lowest + 10)}`"
    role="img"
    :aria-label="m.paper_leaders_chart()"
  >
    <g v-for="chips in gridLines" :key="chips">
      <path
        :d="`M${PLOT.left} ${y(chips)}H${PLOT.right}`"
        :stroke="chips ? 'var(--rule)' : 'var(--pencil)'"
        stroke-width="0.7"
      />
      <text :x="PLOT.left - 8" :y="y(chips) + 4" text-anchor="end">{{ figure(chips) }}</text>
    </g>
    <text
      v-for="[words, across] in ticks"
      :key="words"
      :x="across"
      :y="PLOT.bottom + 18"
      text-anchor="middle"
    >
      {{ words }}
    </text>
    <g v-for="({ name, d, label, pen }, index) in paths.toReversed()" :key="index">
      <path
        :d
        fill="none"
        :stroke="pen[0]"
        :stroke-dasharray="pen[1]"
        :stroke-width="pen[1] ? 1.5 : 2.4"
        stroke-linejoin="round"
      />
      <text class="name" :x="PLOT.right + 16" :y="label + 4" :style="{ fill: pen[0] }">
        {{ name }}
      </text>
    </g>
  </svg>
</template>

<style scoped>
text {
  fill: var(--pencil);
  font-size: 11.5px;
}

.name {
  font-size: 13px;
  font-weight: 700;
}
</style>
