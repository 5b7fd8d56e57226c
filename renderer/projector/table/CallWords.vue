<script setup lang="ts">
// Cinzel's 1 is a Roman I, so a headline's figures are set in the text face.
import FitText from '../../ui/FitText.vue';

defineProps<{ words: string }>();
</script>

<template>
  <h2 class="display">
    <FitText :floor="0.5">
      <span
        v-for="(run, index) in words.split(/(\d+)/)"
        :key="index"
        :class="{ figure: index % 2 }"
        >{{ run }}</span
      >
    </FitText>
  </h2>
</template>

<style scoped>
h2 {
  line-height: 1.05;
}
/* Accents reach above so close a line. */
h2 .fit {
  overflow: clip visible;
}
.figure {
  font-family: var(--text);
}
</style>
