<script setup lang="ts">
import type { Leader } from '../../../electron/contract/projector-view.ts';

import FitText from '../../ui/FitText.vue';

defineProps<{ leaders: readonly Leader[] }>();
</script>

<template>
  <section class="board" aria-label="Chip leaders">
    <h2 class="display">Chip leaders</h2>
    <ol>
      <li v-for="{ id, rank, name, score } in leaders" :key="id">
        <b>{{ rank }}</b>
        <span class="name"><FitText :text="name" :floor="0.82" dir="auto" /></span>
        <b>{{ score }}</b>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.board {
  padding: 1vh 1vw 0.4vh;
  border: var(--line) solid var(--brass-line);
  border-radius: 1.6vh;
  background: var(--night);
  font-size: clamp(3vh, 2.1vw, 3.7vh);
}
h2 {
  margin-bottom: 0.6vh;
  font-size: 0.8em;
  letter-spacing: 0.05em;
  text-align: center;
}
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.7vw;
  padding: 0.35vh 0;
  border-top: 1px solid var(--night-lit);
  font-weight: 600;
}
.name {
  text-align: left;
}
b {
  color: var(--brass);
  font-weight: 600;
}
</style>
