<script setup lang="ts">
// The field is saved on leaving it, and goes back to the stored text if that is refused.
import { ref, watch } from 'vue';
import TextField from './TextField.vue';

const { kept, save } = defineProps<{
  label: string;
  kept: string;
  save: (typed: string) => Promise<void>;
}>();

const typed = ref(kept);
watch(
  () => kept,
  () => (typed.value = kept),
);

async function leave(): Promise<void> {
  await save(typed.value.trim());
  typed.value = kept;
}
</script>

<template>
  <TextField v-model="typed" :label @change="leave" />
</template>
