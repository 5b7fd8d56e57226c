<script setup lang="ts">
import { colourOf, type Pocket } from '../../../electron/contract/roulette/rules.ts';
import { pocketWords } from '../../ui/roulette/words.ts';

defineProps<{ pocket: Pocket }>();
</script>

<template>
  <b
    class="disc centred-row"
    :class="colourOf(pocket)"
    role="img"
    :aria-label="pocketWords(pocket)"
  >
    {{ pocket }}
  </b>
</template>

<style scoped>
.disc {
  flex: none;
  width: var(--disc);
  height: var(--disc);
  border: max(1px, var(--disc) * 0.03) solid var(--brass-line);
  border-radius: 50%;
  background: #14713f;
  font-size: calc(var(--disc) * 0.52);
}
.red {
  background: var(--red);
}
.black {
  background: var(--ink);
}
</style>
