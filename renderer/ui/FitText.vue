<script setup lang="ts">
// Text that shrinks, as far as `floor`, rather than break a word; then it takes an ellipsis.
import { onBeforeUnmount, onMounted, onUpdated, useTemplateRef } from 'vue';

const {
  text,
  lines = 1,
  floor = 0.66,
  whole = false,
} = defineProps<{
  text: string;
  lines?: number;
  /** The smallest size allowed, as a share of the inherited one. */
  floor?: number;
  /** Also shrink to keep the last words from being cut off. */
  whole?: boolean;
}>();

/** The last resorts before a word is broken. The system's bold for other scripts is very wide. */
const SQUEEZES = [
  { letterSpacing: '-0.03em' },
  { fontWeight: '500' },
  { letterSpacing: '-0.06em' },
];

const element = useTemplateRef('element');

function overflows(box: HTMLElement): boolean {
  const halfALine = box.clientHeight / lines / 2;
  if (whole && box.scrollHeight > box.clientHeight + halfALine) return true;
  // Not scrollWidth, which is rounded: a tenth of a pixel too much is enough for an ellipsis.
  const words = new Range();
  words.selectNodeContents(box);
  return words.getBoundingClientRect().width > box.getBoundingClientRect().width + 0.02;
}

function fit(): void {
  const box = element.value;
  if (!box) return;
  Object.assign(box.style, { fontSize: '', fontWeight: '', letterSpacing: '', overflowWrap: '' });
  for (let scale = 1; scale > floor && overflows(box);) {
    scale = Math.max(floor, scale - 0.04);
    box.style.fontSize = `${scale}em`;
  }
  for (const squeeze of lines > 1 ? SQUEEZES : []) {
    if (overflows(box)) Object.assign(box.style, squeeze);
  }
  box.style.overflowWrap = 'anywhere';
}

onUpdated(fit);
onMounted(() => {
  fit();
  window.addEventListener('resize', fit);
  document.fonts.addEventListener('loadingdone', fit);
});
onBeforeUnmount(() => {
  window.removeEventListener('resize', fit);
  document.fonts.removeEventListener('loadingdone', fit);
});
</script>

<template>
  <span
    ref="element"
    class="fit"
    :class="lines === 1 ? 'one-line' : 'wrapped'"
    :style="{ '--lines': lines }"
    >{{ text }}</span
  >
</template>

<style scoped>
.fit {
  display: block;
  max-width: 100%;
}
.wrapped {
  display: -webkit-box;
  min-width: 0;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines);
}
</style>
