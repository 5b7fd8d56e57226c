<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string; detail: string }>();
</script>

<template>
  <li class="grid-row">
    <component :is="icon" class="large-icon" />
    <p class="quiet">
      <b class="item-title">{{ title }}</b>{{ detail }}
    </p>
    <div><slot /></div>
  </li>
</template>

<style scoped>
li {
  grid-template-columns: auto minmax(0, 1fr) 17.7rem;
  gap: 1.3rem;
  height: 8.4rem;
  border-top: 1px solid var(--brass-faint);
}

p,
div {
  display: grid;
  gap: 0.3rem;
}

p {
  font-size: 1.15rem;
  line-height: 1.3;
}
</style>
