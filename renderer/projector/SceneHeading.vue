<script setup lang="ts">
import type { Logo } from '../../electron/contract/show.ts';
import FitText from '../ui/FitText.vue';
import LogoCard from '../ui/LogoCard.vue';

defineProps<{ heading: string; aside: string; logo?: Logo | null }>();
</script>

<template>
  <header>
    <h1 class="display">{{ heading }}</h1>
    <p><FitText :text="aside" /></p>
    <LogoCard v-if="logo" :logo />
  </header>
</template>

<style scoped>
header {
  --logo-width: 16vw;
  --logo-height: 8.4vh;

  display: flex;
  align-items: center;
  gap: 2vw;
  padding-bottom: 1vh;
  border-bottom: 0.25vh solid var(--brass-line);
}
h1 {
  font-size: min(8vh, 5vw);
}
p {
  flex: 1;
  min-width: 0;
  font-size: 4.6vh;
  text-align: right;
}
</style>
