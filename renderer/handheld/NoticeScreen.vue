<script setup lang="ts">
// A notice fills Play whenever there is no game to show.
import type { Component } from 'vue';
import FittedScreen from './FittedScreen.vue';

defineProps<{ icon: Component; heading: string; words?: string }>();
</script>

<template>
  <FittedScreen :label="heading">
    <div class="notice flex-column">
      <span class="medal centred-row"><component :is="icon" aria-hidden="true" /></span>
      <h2 class="heading">{{ heading }}</h2>
      <p v-if="words" dir="auto">{{ words }}</p>
      <slot />
    </div>
    <template v-if="$slots.controls" #controls><slot name="controls" /></template>
  </FittedScreen>
</template>

<style scoped>
.notice {
  flex: 1 0 auto;
  align-items: center;
  justify-content: center;
  gap: calc(var(--gap) * 1.4);
  text-align: center;
}
.medal {
  width: min(5.4em, 15vh);
  height: min(5.4em, 15vh);
  margin: 5px;
  border: 2px solid var(--brass-line);
  border-radius: 50%;
  outline: 0;
  background: var(--night);
  box-shadow:
    0 0 0 4px var(--deep-felt),
    0 0 0 5px var(--brass-faint);
  color: var(--brass);
}
.medal .lucide {
  width: 48%;
  stroke-width: 1.5;
}
.heading {
  font-size: 1.8em;
}
p {
  max-width: min(19em, 100%);
  font-size: 1.1em;
  overflow-wrap: break-word;
}
</style>
