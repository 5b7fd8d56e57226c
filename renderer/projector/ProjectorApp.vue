<script setup lang="ts">
import { shallowRef } from 'vue';
import type { ProjectorView } from '../../electron/contract/projector-view.ts';
import TableScene from './table/TableScene.vue';
import WelcomeScene from './welcome/WelcomeScene.vue';

const view = shallowRef<ProjectorView>();
window.projector.watch((next) => (view.value = next));
</script>

<template>
  <main class="wall">
    <TableScene v-if="view?.scene === 'table'" :felt="view.felt" :leaders="view.leaders" />
    <WelcomeScene v-else-if="view" />
  </main>
</template>

<style scoped>
.wall {
  position: relative;
  height: 100%;
  overflow: hidden;
  background: radial-gradient(
    ellipse 75% 85% at 50% 42%,
    var(--felt-lit),
    var(--felt) 55%,
    var(--deep-felt)
  );
  cursor: none;
}
</style>
