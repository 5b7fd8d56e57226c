<script setup lang="ts">
// A stack is only a picture of an amount, so whoever shows it puts the figure beside it.
import { computed } from 'vue';
import type { Chip } from '../../electron/contract/table/felt-view.ts';
import ChipFace from './ChipFace.vue';
import { chipsFor, CLAYS } from './chips.ts';

const { amount, rack } = defineProps<{ amount: number; rack: readonly Chip[] }>();

const TALLEST = 5;
const THICKNESS = 9;

// The highest chip goes on top, where its value can be read.
const stack = computed(() => chipsFor(amount, rack, TALLEST).toReversed());
const heightOf = (place: number): number => (stack.value.length / 2 - place - 1) * THICKNESS;
const top = computed(() => stack.value.at(-1));
</script>

<template>
  <svg viewBox="-54 -62 108 128" aria-hidden="true">
    <ellipse v-if="top" cx="2" :cy="heightOf(-1) + 4" rx="52" ry="40" fill="rgb(0 0 0 / 35%)" />
    <g v-for="(chip, index) in stack" :key="index" :transform="`translate(0 ${heightOf(index)})`">
      <path
        :d="`M-50 0v${THICKNESS}a50 39 0 0 0 100 0V0z`"
        :fill="CLAYS[chip.colour][0]"
        stroke="rgb(0 0 0 / 55%)"
      />
      <path
        :d="`M-48 ${THICKNESS / 2}a48 39 0 0 0 96 0`"
        fill="none"
        :stroke="CLAYS[chip.colour][1]"
        :stroke-width="THICKNESS - 3"
        stroke-dasharray="11 22"
        :stroke-dashoffset="-10 - (index % 3) * 7"
        opacity="0.8"
      />
    </g>
    <ChipFace
      v-if="top"
      :chip="top"
      :transform="`translate(0 ${heightOf(stack.length - 1)}) scale(1 0.78)`"
    />
  </svg>
</template>
