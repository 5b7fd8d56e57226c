<script setup lang="ts">
import TidySentence from '../../../handheld/TidySentence.vue';

defineProps<{ headline: string; why: string; isWin: boolean }>();
</script>

<template>
  <p class="outcome must-fit" :class="isWin ? 'brass-plate' : 'night-plate'" role="status">
    <b>{{ headline }}</b> <TidySentence :words="why" />
  </p>
</template>

<style scoped>
.outcome {
  padding: var(--gap) 0.5em;
  border-radius: 0.75em;
  font-size: 1.1em;
  text-align: center;
  overflow-wrap: break-word;
  animation: fade-in 250ms;
}
.outcome b {
  display: block;
  font-size: min(3.1em, max(7.4vh, 32px));
  line-height: 1.05;
  white-space: nowrap;
}
</style>
