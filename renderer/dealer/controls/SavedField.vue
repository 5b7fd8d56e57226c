<script setup lang="ts">
// The field is saved on leaving it, and goes back to the stored text if that is refused.
import { ref, watchEffect } from 'vue';
import TextField from './TextField.vue';

const { stored, save } = defineProps<{
  label: string;
  stored: string;
  save: (typed: string) => Promise<void>;
}>();

const typed = ref(stored);
watchEffect(() => (typed.value = stored));

async function saveTyped(): Promise<void> {
  await save(typed.value.trim());
  typed.value = stored;
}
</script>

<template>
  <TextField v-model="typed" :label @change="saveTyped" />
</template>
