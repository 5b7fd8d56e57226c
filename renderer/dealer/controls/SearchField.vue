<script setup lang="ts">
import { Search } from '@lucide/vue';
import TextField from './TextField.vue';

defineProps<{ label: string; placeholder?: string }>();
const text = defineModel<string>({ required: true });
</script>

<template>
  <TextField v-model="text" :label hide-label :placeholder="placeholder ?? label" :icon="Search" />
</template>
