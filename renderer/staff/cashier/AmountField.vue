<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';

const { isFocused = true } = defineProps<{ label: string; hint?: string; isFocused?: boolean }>();
const typed = defineModel<string>({ required: true });

const field = useTemplateRef('field');
onMounted(() => isFocused && field.value?.focus());
</script>

<template>
  <input
    ref="field"
    v-model="typed"
    class="field"
    maxlength="24"
    :aria-label="label"
    :placeholder="hint ?? label"
    autocomplete="off"
    enterkeyhint="done"
  />
</template>
