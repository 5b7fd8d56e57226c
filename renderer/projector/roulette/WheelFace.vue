<script setup lang="ts">
// The part of the wheel that turns: its numbers, its pockets and the turret.
import { computed } from 'vue';
import { colourOf, POCKETS, type Wheel } from '../../../electron/contract/roulette/rules.ts';
import { pocketAngle, RADII } from './ball-path.ts';

const { wheel } = defineProps<{ wheel: Wheel }>();

const { numbers, pockets, cone } = RADII;

/** The slice of a ring that the topmost pocket takes. */
function slice(outer: number, inner: number): string {
  const half = Math.PI / POCKETS[wheel].length;
  const corner = (radius: number, side: number): string =>
    `${side * radius * Math.sin(half)} ${-radius * Math.cos(half)}`;
  return `M${corner(outer, -1)}A${outer} ${outer} 0 0 1 ${corner(outer, 1)}L${corner(inner, 1)}L${corner(inner, -1)}z`;
}
const wholeSlice = computed(() => slice(numbers, cone));
</script>

<template>
  <svg :viewBox="`${-numbers - 1} ${-numbers - 1} ${2 * numbers + 2} ${2 * numbers + 2}`">
    <radialGradient id="wheel-cone">
      <stop offset="0" stop-color="#7a4a26" />
      <stop offset="0.7" stop-color="#4e2b15" />
      <stop offset="1" stop-color="#2b170b" />
    </radialGradient>
    <radialGradient id="wheel-brass" fx="0.4" fy="0.35">
      <stop offset="0" stop-color="#fff3cf" />
      <stop offset="0.6" stop-color="#e2bb69" />
      <stop offset="1" stop-color="#94722f" />
    </radialGradient>
    <g
      v-for="pocket in POCKETS[wheel]"
      :key="pocket"
      :transform="`rotate(${pocketAngle(wheel, pocket)})`"
    >
      <path :class="colourOf(pocket)" :d="wholeSlice" />
      <text :y="-pockets - 4.6">{{ pocket }}</text>
    </g>
    <circle :r="pockets" fill="rgb(0 0 0 / 28%)" stroke-width="0.7" />
    <circle :r="numbers" fill="none" stroke-width="0.9" />
    <circle :r="cone" fill="url(#wheel-cone)" stroke-width="1.3" />
    <g v-for="arm in 4" :key="arm" :transform="`rotate(${90 * arm + 45})`">
      <path class="inlay" :d="`M0 -14V${1 - cone}`" transform="rotate(45)" />
      <path d="M-2.6 0L-1.2 -31H1.2L2.6 0z" fill="#dcb564" />
      <circle cy="-33" r="4" fill="url(#wheel-brass)" stroke-width="0" />
    </g>
    <circle r="13" fill="url(#wheel-brass)" stroke-width="0" />
    <circle r="6.5" fill="url(#wheel-brass)" class="cap" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
}
circle {
  stroke: var(--brass);
}
.red,
.black,
.green {
  stroke: var(--brass);
  stroke-width: 0.45;
}
.red {
  fill: var(--red);
}
.black {
  fill: var(--ink);
}
.green {
  fill: var(--zero);
}
.inlay,
.cap {
  stroke: #94722f;
  stroke-width: 0.5;
}
text {
  fill: var(--ivory);
  font-size: 9.6px;
  font-weight: 700;
  font-variant-numeric: normal;
  text-anchor: middle;
  text-rendering: geometricPrecision;
}
</style>
