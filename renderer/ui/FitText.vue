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

const element = useTemplateRef('element');

function overflows(box: HTMLElement): boolean {
  const halfALine = box.clientHeight / lines / 2;
  const cutOff = box.scrollHeight > box.clientHeight + halfALine;
  return box.scrollWidth > box.clientWidth || (whole && cutOff);
}

function fit(): void {
  const box = element.value;
  if (!box) return;
  let scale = 1;
  box.style.fontSize = '';
  box.style.overflowWrap = '';
  while (scale > floor && overflows(box)) {
    scale = Math.max(floor, scale - 0.04);
    box.style.fontSize = `${scale}em`;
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
