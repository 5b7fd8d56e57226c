<script setup lang="ts">
import type { Logo } from '../../electron/contract/show/show.ts';
import LogoCard from '../ui/LogoCard.vue';
import { m } from '../ui/messages.ts';

defineProps<{ sponsors: readonly Logo[]; rows: number }>();
</script>

<template>
  <div
    v-if="sponsors.length > 0"
    class="sponsors centred-row"
    :style="{ '--across': Math.ceil(sponsors.length / rows) }"
  >
    <h2 class="display">{{ m.projector_sponsors_heading() }}</h2>
    <LogoCard v-for="sponsor in sponsors" :key="sponsor.id" :logo="sponsor" />
  </div>
</template>

<style scoped>
.sponsors {
  --logo-width: min(36vw, var(--sponsors-width, 82vw) / var(--across) - 2vw);

  flex-wrap: wrap;
  gap: 1.6vh 1.6vw;
}
h2 {
  flex-basis: 100%;
  color: var(--mist);
  font-size: 3.6vh;
}
</style>
