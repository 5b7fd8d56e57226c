<script setup lang="ts">
// Forty bets cannot fit on a small screen, so this list alone may scroll.
import type { BetLine } from './result-lines.ts';

defineProps<{ lines: readonly BetLine[] }>();
</script>

<template>
  <ul class="plate lines" tabindex="0">
    <li v-for="({ words, value, isGood }, index) in lines" :key="index">
      <span class="shrinks">{{ words }}</span>
      <b :class="{ 'brass-text': isGood }">{{ value }}</b>
    </li>
  </ul>
</template>

<style scoped>
ul {
  --line-padding: min(0.4em, var(--gap) * 0.75);

  max-height: 29vh;
  padding: calc(var(--gap) * 0.4) 0.8em;
  overflow: hidden auto;
  font-size: min(0.95em, 6vmin);
  overflow-wrap: break-word;
}
@media (orientation: landscape) and (min-width: 480px) {
  ul {
    max-height: 48vh;
  }
}
</style>
