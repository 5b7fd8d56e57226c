<script setup lang="ts">
import TextField from '../controls/TextField.vue';
import type { Draft } from './draft.ts';

const draft = defineModel<Draft>({ required: true });
const selectAll = (event: FocusEvent): void => (event.target as HTMLInputElement).select();
</script>

<template>
  <div class="fields" @focusin="selectAll">
    <TextField v-model="draft.title" label="Name of the evening" />
    <TextField v-model="draft.startingChips" label="Starting chips" inputmode="numeric" />
    <TextField v-model="draft.minBet" label="Smallest bet" inputmode="numeric" />
    <TextField v-model="draft.maxBet" label="Largest bet" inputmode="numeric" />
  </div>
</template>

<style scoped>
.fields {
  display: flex;
  flex-wrap: wrap;
  gap: 0.8rem;
}
.fields > * {
  flex: 1 1 6.5rem;
}
.fields > :first-child {
  flex-basis: 100%;
}
.fields > :nth-child(2) {
  flex-basis: 10rem;
}
</style>
