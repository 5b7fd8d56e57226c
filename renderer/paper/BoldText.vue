<script setup lang="ts">
import { BOLD_MARK } from './bold.ts';

const { text, direction = 'auto' } = defineProps<{ text: string; direction?: 'auto' | 'ltr' }>();
</script>

<template>
  <span>
    <template v-for="(part, place) in text.split(BOLD_MARK)" :key="place">
      <b v-if="place % 2" :dir="direction">{{ part }}</b>
      <template v-else>{{ part }}</template>
    </template>
  </span>
</template>
