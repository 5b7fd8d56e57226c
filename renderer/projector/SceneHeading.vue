<script setup lang="ts">
import FitText from '../ui/FitText.vue';

defineProps<{ heading: string; aside: string }>();
</script>

<template>
  <header>
    <h1 class="display">{{ heading }}</h1>
    <p><FitText :text="aside" /></p>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: baseline;
  gap: 5vw;
  padding-bottom: 1vh;
  border-bottom: 0.25vh solid var(--brass-line);
}
h1 {
  font-size: min(8vh, 5vw);
}
p {
  font-size: 4.6vh;
  text-align: right;
}
</style>
