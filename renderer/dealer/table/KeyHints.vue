<script setup lang="ts">
import { computed } from 'vue';
import { listKeys } from './key-list.ts';
import type { TableEvening } from './table-evening.ts';

const { evening, picked } = defineProps<{ evening: TableEvening; picked: number | null }>();

const hints = computed((): [key: string, does: string][] => {
  const { controls, felt } = evening;
  const playing = controls.boxes.some(({ moves }) => moves);
  // When the bar has more buttons than usual, the hints give up their room.
  if (controls.mayBurn || controls.queue || felt.wanted || (playing && felt.rules.surrender))
    return [];
  if (playing)
    return [
      ['H', 'Hit'],
      ['S', 'Stand'],
      ['D', 'Double'],
      ['P', 'Split'],
    ];
  if (felt.phase === 'insurance')
    return [
      ['I', `Insure box ${picked}`],
      ['N', 'No'],
      ['M', 'Even money'],
    ];
  return [picked ? ['Q W E R', `Chips on box ${picked}`] : ['1–7', 'Pick a box']];
});
</script>

<template>
  <button class="keys quiet flex-row spaced" @click="listKeys">
    <span v-for="[key, does] in hints" :key class="flex-row"
      ><kbd>{{ key }}</kbd> {{ does }}</span
    >
    <span class="flex-row"
      ><kbd>?</kbd>
      <span :class="{ unseen: evening.controls.queue?.changes.length }">All keys</span></span
    >
  </button>
</template>

<style scoped>
.keys {
  margin: 0 auto;
  border-radius: 0.6rem;
  white-space: nowrap;
}
.keys > span {
  gap: 0.3rem;
}
</style>
