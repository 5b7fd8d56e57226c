<script setup lang="ts">
// One chip stands for all that lies on a place, in the colour of the highest chip among it.
import { computed } from 'vue';
import type { Chip } from '../../../electron/contract/show/chip-sets.ts';
import ChipFace from '../ChipFace.vue';
import { chipsFor, CLAYS } from '../chips.ts';

const { amount, rack } = defineProps<{ amount: number; rack: readonly Chip[]; plain?: boolean }>();

const colour = computed(() => (chipsFor(amount, rack, 1)[0] ?? rack[0])?.colour ?? 'white');
</script>

<template>
  <span v-if="plain" class="plain" :style="{ background: CLAYS[colour][0] }" />
  <span v-else>
    <svg viewBox="-50 -50 100 100"><ChipFace :chip="{ value: amount, colour }" /></svg>
  </span>
</template>

<style scoped>
span {
  border-radius: 50%;
  box-shadow: 0 0.25vh 0 rgb(0 0 0 / 50%);
}
.plain {
  border: max(1px, 0.2vh) solid var(--ivory);
}
svg {
  display: block;
}
</style>
