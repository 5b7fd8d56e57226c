<script setup lang="ts">
import FitText from '../../ui/FitText.vue';
import { PIPS } from '../../ui/suits.ts';
import TableRail from '../TableRail.vue';

defineProps<{ title: string; message: string }>();
</script>

<template>
  <TableRail :middle="92" :rise="20" />
  <section class="break">
    <h1 class="display"><FitText :text="title" /></h1>
    <div class="suits" aria-hidden="true">
      <svg v-for="(d, suit) in PIPS" :key="suit" viewBox="0 0 100 100"><path :d /></svg>
    </div>
    <p><FitText :text="message" :lines="3" :floor="0.5" whole dir="auto" /></p>
  </section>
</template>

<style scoped>
.break {
  position: absolute;
  inset: 0 9vw 20vh;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 4vh;
  text-align: center;
}
h1 {
  font-size: 7vh;
}
.suits {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 2.5vh;
  fill: var(--brass-line);
}
.suits::before,
.suits::after {
  content: '';
  width: 20vh;
  border-top: 0.25vh solid var(--brass-line);
}
svg {
  width: 4vh;
}
p {
  font-size: 12vh;
  font-weight: 600;
  text-wrap: balance;
}
</style>
