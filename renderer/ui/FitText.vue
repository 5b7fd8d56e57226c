<script setup lang="ts">
// The text shrinks as far as `floor` rather than break a word, and then takes an ellipsis.
import { onBeforeUnmount, onMounted, onUpdated, useTemplateRef } from 'vue';
import { keepFitted, stopFitting, type Label } from './text-fitting.ts';
import { nameWords } from './sentences.ts';

const {
  text = '',
  lines = 1,
  floor = 0.66,
  whole = false,
} = defineProps<{
  /** Text with marked-up parts comes by the slot instead. */
  text?: string;
  lines?: number;
  /** The floor is the smallest size allowed, as a share of the inherited one. */
  floor?: number;
  /** Whole text also shrinks to keep its last words from being cut off. */
  whole?: boolean;
}>();

const element = useTemplateRef('element');

const readLabel = (): Label | null => element.value && { box: element.value, lines, floor, whole };

onMounted(() => keepFitted(readLabel));
onUpdated(() => keepFitted(readLabel));
onBeforeUnmount(() => stopFitting(readLabel));
</script>

<template>
  <span
    ref="element"
    class="fit"
    :class="lines === 1 ? 'one-line' : 'wrapped'"
    :style="{ '--lines': lines }"
    ><slot>{{ nameWords(text) }}</slot></span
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
  /* The tails of g and y reach below the last line. */
  margin-bottom: -0.1em;
  padding-bottom: 0.1em;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines);
}
</style>
