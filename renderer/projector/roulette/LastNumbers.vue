<script setup lang="ts">
import { colourOf, type Pocket } from '../../../electron/contract/roulette/rules.ts';
import { m } from '../../ui/messages.ts';

defineProps<{ pockets: readonly Pocket[] }>();
</script>

<template>
  <section class="last-numbers" :aria-label="m.common_last_numbers()">
    <h2 class="display">{{ m.common_last_numbers() }}</h2>
    <ol class="flex-row">
      <li v-for="(pocket, at) in pockets" :key="at" class="centred" :class="colourOf(pocket)">
        {{ pocket }}
      </li>
    </ol>
  </section>
</template>

<style scoped src="../../ui/roulette/pockets.css" />
<style scoped>
h2 {
  margin-bottom: 1vh;
  font-size: min(3.2vh, 2.2vw);
}
ol {
  gap: 0.5vw;
}
li {
  width: 1.6em;
  height: 1.6em;
  border: var(--line) solid var(--brass-line);
  border-radius: 50%;
  font-size: min(4.2vh, 2.25vw);
  font-weight: 700;
  line-height: 1;
}
li:first-child {
  border-color: var(--brass);
  font-size: min(6vh, 3.3vw);
}
</style>
