<script setup lang="ts">
import FitText from '../ui/FitText.vue';
import LogoCard from '../ui/LogoCard.vue';
import { brand } from './client.ts';

defineProps<{ heading: string; aside: string }>();
</script>

<template>
  <header class="flex-row">
    <h1 class="display"><FitText :text="heading" :floor="0.6" /></h1>
    <p>
      <FitText :text="brand.title ?? ''" dir="auto" />
      <small><FitText :text="aside" /></small>
    </p>
    <LogoCard v-if="brand.logo" :logo="brand.logo" />
  </header>
</template>

<style scoped>
header {
  --logo-width: 16vw;
  --logo-height: 8.4vh;

  gap: 2vw;
  padding-bottom: 1vh;
  border-bottom: 0.25vh solid var(--brass-line);
}
h1 {
  max-width: 56%;
  font-size: min(8vh, 5vw);
}
p {
  flex: 1;
  min-width: 0;
  font-size: 4vh;
  line-height: 1.08;
  text-align: right;
}
small {
  color: var(--brass);
  font-size: 3.4vh;
}
</style>
