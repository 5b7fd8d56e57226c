<script setup lang="ts">
import FitText from '../ui/FitText.vue';
import { m } from '../ui/messages.ts';
</script>

<template>
  <p class="small-print"><FitText :text="m.projector_small_print()" :floor="0.6" /></p>
</template>

<style scoped>
.small-print {
  color: var(--mist);
  font-size: 2.4vmin;
  letter-spacing: 0.03em;
}
</style>
