<script setup lang="ts">
import { m } from './messages.ts';

defineProps<{ count: number; width: number; height: number; baseline: number }>();
</script>

<template>
  <svg
    :viewBox="`0 0 ${width} ${height}`"
    role="img"
    :aria-label="m.common_earlier_cards({ count })"
  >
    <rect :width :height rx="7" fill="var(--mist)" />
    <text x="22" :y="baseline" textLength="36" lengthAdjust="spacingAndGlyphs">+{{ count }}</text>
  </svg>
</template>

<style scoped>
text {
  fill: var(--ink);
  font: 700 40px var(--text);
  text-anchor: middle;
}
</style>
