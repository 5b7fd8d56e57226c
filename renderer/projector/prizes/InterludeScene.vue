<script setup lang="ts">
import type { Component } from 'vue';
import FitText from '../../ui/FitText.vue';
import StageFrame from '../stage/StageFrame.vue';
import WinnerHero from '../stage/WinnerHero.vue';

defineProps<{ icon: Component; heading: string; words: string; aside?: string }>();
</script>

<template>
  <StageFrame>
    <WinnerHero :heading :icon :winners="null">
      <p><FitText :text="words" :floor="0.5" /></p>
      <p v-if="aside" class="aside">{{ aside }}</p>
    </WinnerHero>
  </StageFrame>
</template>

<style scoped>
p {
  font-size: 8vh;
  font-weight: 600;
}
.aside {
  margin-top: 2vh;
  color: var(--mist);
  font-size: 5.4vh;
}
</style>
