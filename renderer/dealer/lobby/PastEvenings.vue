<script setup lang="ts">
import { Download } from '@lucide/vue';
import type { PastSession } from '../../../electron/contract/dealer-view.ts';
import { counted } from '../../../electron/contract/figures.ts';
import BigButton from '../controls/BigButton.vue';
import { usePit } from '../stores/pit.ts';

defineProps<{ past: readonly PastSession[] }>();
const pit = usePit();
const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
</script>

<template>
  <section class="past panel">
    <h2 class="display">Past evenings</h2>
    <ul>
      <li v-for="{ id, title, startedAt, guests, rounds } in past" :key="id" :aria-label="title">
        <div>
          <h3 class="one-line">{{ title }}</h3>
          <p class="quiet one-line">
            {{ day.format(startedAt) }} · {{ counted(guests, 'guest') }} ·
            {{ counted(rounds, 'round') }}
          </p>
        </div>
        <BigButton label="Export" :icon="Download" @click="pit.exportTotals(id)" />
        <BigButton label="Reopen" @click="pit.press({ type: 'reopen-session', session: id })" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.past {
  --button-height: 3rem;
  --button-text: 1.1rem;
  --button-padding: 0.8rem;
  display: flex;
  flex-direction: column;
  align-self: stretch;
  min-height: 0;
  padding: 1rem 0 0.4rem;
}
h2 {
  padding: 0 1.2rem 0.6rem;
  font-size: 1.4rem;
}
ul {
  overflow-y: auto;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  align-items: center;
  gap: 0.5rem;
  padding: 0.6rem 1.2rem;
  border-top: 1px solid var(--night-lit);
}
h3 {
  font-size: 1.3rem;
  font-weight: 600;
}
</style>
