<script setup lang="ts">
// A chip's face goes inside an SVG, as a circle of radius 50 about the origin.
import { computed } from 'vue';
import type { Chip } from '../../electron/contract/table/felt-view.ts';
import { CLAYS, formatChipValue } from './chips.ts';

const { chip } = defineProps<{ chip: Chip }>();
const printed = computed(() => formatChipValue(chip.value));
const size = computed(() => [46, 42, 35][printed.value.length - 1] ?? 108 / printed.value.length);
</script>

<template>
  <g>
    <circle r="49.5" :fill="CLAYS[chip.colour][0]" stroke="rgb(255 255 255 / 30%)" />
    <circle
      r="43.5"
      fill="none"
      :stroke="CLAYS[chip.colour][1]"
      stroke-width="12"
      pathLength="80"
      stroke-dasharray="3.2 6.8"
      stroke-dashoffset="1.6"
    />
    <circle r="32" fill="var(--ivory)" stroke="rgb(0 0 0 / 25%)" stroke-width="1.5" />
    <text dy="0.35em" :font-size="size">{{ printed }}</text>
  </g>
</template>

<style scoped>
text {
  fill: var(--ink);
  font-family: var(--text);
  font-weight: 700;
  font-variant-numeric: normal;
  text-anchor: middle;
}
</style>
