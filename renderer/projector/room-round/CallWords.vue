<script setup lang="ts">
// Cinzel's 1 is a Roman I, so a headline's figures are set in the text face.
defineProps<{ words: string }>();
</script>

<template>
  <h2 class="display">
    <span
      v-for="(run, index) in words.split(/(\d+)/)"
      :key="index"
      :class="{ figure: index % 2 }"
      >{{ run }}</span
    >
  </h2>
</template>

<style scoped>
h2 {
  line-height: 1.05;
  white-space: nowrap;
}
.figure {
  font-family: var(--text);
}
</style>
