<script setup lang="ts">
// The rail is the table's padded edge. It climbs by `rise`, in vh, from the middle to each side.
import { computed } from 'vue';

const { middle, rise } = defineProps<{ middle: number; rise: number }>();

const edge = (lower: number): string =>
  `M0 ${middle - rise + lower}Q50 ${middle + rise + lower} 100 ${middle - rise + lower}`;
// The bands narrow and lighten toward the crown of the padding.
const BANDS = 12;
const bands = computed(() =>
  Array.from({ length: BANDS }, (_, band) => {
    const inset = band / BANDS;
    const [top, bottom] = [inset * 3.2, 13 - inset * 9];
    const back = `V${middle - rise + bottom}Q50 ${middle + rise + bottom} 0 ${middle - rise + bottom}z`;
    return { d: edge(top) + back, fill: `hsl(18 40% ${6 + inset * 17}%)` };
  }),
);
</script>

<template>
  <svg class="rail fills" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path :d="`${edge(-1)}V100H0z`" fill="rgb(0 0 0 / 22%)" />
    <path :d="`${edge(0)}V100H0z`" fill="#050706" />
    <path v-for="{ d, fill } in bands" :key="fill" :d :fill />
    <path class="line" :d="edge(0)" stroke-width="3" />
    <path class="line" :d="edge(9.5)" stroke-dasharray="9 7" opacity="0.5" />
  </svg>
</template>

<style scoped>
.rail {
  width: 100%;
  height: 100%;
}
.line {
  fill: none;
  stroke: var(--brass-line);
  vector-effect: non-scaling-stroke;
}
</style>
