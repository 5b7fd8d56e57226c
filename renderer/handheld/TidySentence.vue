<script setup lang="ts">
// A short last word is kept with the one before it, so that no total is left on a line by itself.
import { computed } from 'vue';

const { words } = defineProps<{ words: string }>();

const endsAt = computed(() => /\S{1,9} \S{1,6}$/.exec(words)?.index ?? words.length);
</script>

<template>
  {{ words.slice(0, endsAt) }}<span>{{ words.slice(endsAt) }}</span>
</template>

<style scoped>
span {
  white-space: nowrap;
}
</style>
