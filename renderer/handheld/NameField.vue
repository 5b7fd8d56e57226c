<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';

const { isFocused } = defineProps<{ label: string; isFocused?: boolean }>();
const name = defineModel<string>({ required: true });

const field = useTemplateRef('field');
const focus = (): void => field.value?.focus();
onMounted(() => isFocused && focus());
defineExpose({ focus });
</script>

<template>
  <input
    ref="field"
    v-model="name"
    class="field"
    dir="auto"
    :aria-label="label"
    :placeholder="label"
    autocapitalize="words"
    spellcheck="false"
    enterkeyhint="go"
  />
</template>
