<script setup lang="ts">
import { encode } from 'uqr';
import { computed } from 'vue';
import { m } from './messages.ts';

const { text } = defineProps<{ text: string }>();

const code = computed(() => encode(text, { ecc: 'M', border: 4 }));
const squares = computed(() =>
  code.value.data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
    .join(''),
);
</script>

<template>
  <svg
    :viewBox="`0 0 ${code.size} ${code.size}`"
    role="img"
    :aria-label="m.common_qr_code_for({ text })"
    shape-rendering="crispEdges"
  >
    <rect width="100%" height="100%" fill="white" />
    <path :d="squares" />
  </svg>
</template>
