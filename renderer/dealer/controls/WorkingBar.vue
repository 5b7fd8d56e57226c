<script setup lang="ts">
import { useWaiting } from '../stores/waiting.ts';

const waiting = useWaiting();
</script>

<template>
  <div v-if="waiting.isLong" class="working" role="progressbar" aria-label="Working"><i /></div>
</template>

<style scoped>
/* The bar lies along the top of its parent. */
.working {
  position: absolute;
  inset: 0 0.75rem auto;
  height: 0.25rem;
  overflow: hidden;
}

i {
  display: block;
  width: 30%;
  height: 100%;
  background: var(--brass);
  translate: -100%;
  animation: across 1200ms infinite linear;
}

@keyframes across {
  to {
    translate: 340%;
  }
}
</style>
