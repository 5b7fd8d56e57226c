<script setup lang="ts">
// Play has one screen at a time. What is shown is above what is pressed, or beside it in landscape.
import { useTemplateRef } from 'vue';
import { useShrinkToFit } from './shrink-to-fit.ts';

defineProps<{ label: string }>();

useShrinkToFit(useTemplateRef('screen'));
</script>

<template>
  <section ref="screen" class="screen" :aria-label="label">
    <div class="shown flex-column"><slot /></div>
    <div v-if="$slots.controls" class="controls flex-column"><slot name="controls" /></div>
  </section>
</template>

<style scoped>
.screen {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
  max-width: 720px;
  height: 100%;
  margin: 0 auto;
  padding: calc(var(--gap) * 1.3) var(--edge);
}
.shown,
.controls {
  position: relative;
  gap: var(--gap);
  min-width: 0;
}
.shown {
  flex: 1 0 auto;
}
.controls {
  flex: none;
}
@media (orientation: landscape) and (min-width: 480px) {
  .screen {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template: minmax(min-content, 1fr) / minmax(0, 1.2fr);
    gap: calc(var(--edge) * 1.4);
    max-width: 1200px;
    padding-block: max(var(--gap) * 1.3, 50vh - 350px);
  }
  .controls {
    justify-content: center;
  }
}
</style>
