<script setup lang="ts">
import { Square, SquareCheck } from '@lucide/vue';

defineProps<{ label: string }>();
const isTicked = defineModel<boolean>({ required: true });
</script>

<template>
  <button class="flex-row" role="checkbox" :aria-checked="isTicked" @click="isTicked = !isTicked">
    <component :is="isTicked ? SquareCheck : Square" aria-hidden="true" />{{ label }}
  </button>
</template>

<style scoped>
button {
  gap: 0.5em;
  width: 100%;
  text-align: left;
}
.lucide {
  width: 1.5em;
  color: var(--brass);
}
</style>
