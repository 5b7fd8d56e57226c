<script setup lang="ts">
// One chip stands for all that lies on a place, in the colour of the highest chip among it.
import { computed } from 'vue';
import type { Chip } from '../../../electron/contract/show/chip-sets.ts';
import ChipFace from '../ChipFace.vue';
import { chipsFor } from '../chips.ts';

const { amount, rack } = defineProps<{ amount: number; rack: readonly Chip[] }>();

const colour = computed(() => (chipsFor(amount, rack, 1)[0] ?? rack[0])?.colour ?? 'white');
</script>

<template>
  <span>
    <svg viewBox="-50 -50 100 100"><ChipFace :chip="{ value: amount, colour }" /></svg>
  </span>
</template>

<style scoped>
span {
  border-radius: 50%;
  box-shadow: 0 0.25vh 0 rgb(0 0 0 / 50%);
}
svg {
  display: block;
}
</style>
