<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '../../electron/contract/table/felt-view.ts';
import { courtOf } from './court-pictures.ts';
import { faceOf } from './suits.ts';

const { card, cut = 'upright' } = defineProps<{
  card: Card;
  /** A double's card lies sideways. Where room is short, a card is cut down to its index. */
  cut?: 'upright' | 'sideways' | 'index';
}>();

const SIZES = { upright: [100, 140], sideways: [140, 100], index: [44, 86] } as const;

const face = computed(() => faceOf(card));
const width = computed(() => SIZES[cut][0]);
const height = computed(() => SIZES[cut][1]);
const courtPicture = computed(() => (cut === 'upright' ? courtOf(card) : undefined));
</script>

<template>
  <svg
    class="card"
    :class="{ red: face.red, suitless: !face.suited }"
    :viewBox="`0 0 ${width} ${height}`"
    role="img"
    :aria-label="face.name"
  >
    <rect class="stock" x="0.5" y="0.5" :width="width - 1" :height="height - 1" rx="7" />
    <text
      x="22"
      y="42"
      :textLength="face.index.length > 1 ? 37 : undefined"
      lengthAdjust="spacingAndGlyphs"
    >
      {{ face.index }}
    </text>
    <path :d="face.pip" transform="translate(7.5 50) scale(0.29)" />
    <template v-if="courtPicture">
      <image :href="courtPicture" x="43" y="8" width="51" height="124" />
      <rect class="frame" x="43" y="8" width="51" height="124" rx="2" />
    </template>
    <path
      v-else-if="cut !== 'index'"
      :d="face.pip"
      :transform="`translate(${cut === 'upright' ? '43 80' : '70 25'}) scale(0.5)`"
    />
  </svg>
</template>

<style scoped>
.card {
  display: block;
  fill: var(--ink);
}
.red {
  fill: var(--red);
}
.suitless > path {
  fill: var(--brass-line);
}

.stock {
  fill: var(--ivory);
  stroke: #9c957f;
}
.frame {
  fill: none;
  stroke: var(--brass-line);
  stroke-width: 1.2;
}
text {
  font: 700 48px var(--text);
  font-variant-numeric: normal;
  text-anchor: middle;
}
</style>
