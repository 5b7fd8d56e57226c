<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; heading: string }>();
</script>

<template>
  <div class="empty-state">
    <component :is="icon" class="mark" />
    <h2 class="display">{{ heading }}</h2>
    <p class="quiet"><slot /></p>
    <slot name="action" />
  </div>
</template>

<style scoped>
.empty-state {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.7rem;
  height: 100%;
  padding: 1rem;
  font-size: 1.25rem;
  text-align: center;
}

p {
  max-width: 34rem;
  line-height: 1.4;
  text-wrap: balance;
}

.mark {
  width: 3.5rem;
  height: 3.5rem;
  color: var(--brass-line);
  stroke-width: 1.2;
}
</style>
