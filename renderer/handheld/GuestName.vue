<script setup lang="ts">
// A name has its own direction, so one that is too long loses its end in any script.
import { nameWords } from '../ui/sentences.ts';

defineProps<{ name: string }>();
</script>

<template>
  <bdi class="guest-name one-line">{{ nameWords(name) }}</bdi>
</template>

<style scoped>
.guest-name {
  display: block;
  text-align: left;
}
</style>
