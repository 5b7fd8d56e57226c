<script setup lang="ts">
// Any amount is drawn as one chip, in the colour of the highest chip that it covers.
import { computed } from 'vue';
import type { Chip } from '../../../../electron/contract/table/felt-view.ts';
import { figure } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';
import ChipFace from '../../../ui/ChipFace.vue';

const { amount, chips } = defineProps<{ amount: number; chips: readonly Chip[] }>();

const chip = computed((): Chip => ({
  value: amount,
  colour: chips.filter(({ value }) => value <= amount).pop()?.colour ?? 'white',
}));
</script>

<template>
  <svg
    class="stake-chip"
    viewBox="-50 -50 100 100"
    role="img"
    :aria-label="m.phone_play_stake({ amount: figure(amount) })"
  >
    <ChipFace :chip />
  </svg>
</template>

<style scoped>
.stake-chip {
  display: block;
  flex: none;
  width: var(--chip-size, 2.6em);
  height: var(--chip-size, 2.6em);
  border-radius: 50%;
  box-shadow: 0 2px 5px rgb(0 0 0 / 40%);
}
</style>
