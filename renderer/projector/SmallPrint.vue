<script setup lang="ts">
import { m } from '../ui/messages.ts';
</script>

<template>
  <p class="small-print">{{ m.projector_small_print() }}</p>
</template>

<style scoped>
.small-print {
  color: var(--mist);
  font-size: 2.4vmin;
  letter-spacing: 0.03em;
}
</style>
