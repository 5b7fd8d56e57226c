<script setup lang="ts">
import { Diff } from '@lucide/vue';
import { counted } from '../../../electron/contract/figures.ts';
import type { Standing } from '../../../electron/contract/guests/standings.ts';
import BigButton from '../controls/BigButton.vue';
import { useDialogs } from '../stores/dialogs.ts';
import AdjustDialog from './AdjustDialog.vue';
import StatementLines from './StatementLines.vue';

const { guest } = defineProps<{ guest: Standing }>();
defineEmits<{ round: [id: string] }>();

const dialogs = useDialogs();
</script>

<template>
  <section class="statement panel head-and-body" aria-label="Statement">
    <header class="grid-row">
      <h2 class="one-line heading">{{ guest.name }}</h2>
      <p class="quiet">
        Guest {{ guest.number }} · {{ counted(guest.finalChips, 'chip') }}, counting any on the felt
      </p>
      <BigButton label="Adjust chips" :icon="Diff" @click="dialogs.open(AdjustDialog, { guest })" />
    </header>
    <StatementLines :guest="guest.id" @round="$emit('round', $event)" />
  </section>
</template>

<style scoped>
.statement {
  overflow: hidden;
}
header {
  grid-template-columns: minmax(0, auto) 1fr auto;
  gap: 1rem;
  padding: 0.6rem 0.6rem 0.2rem 1.1rem;
  font-size: 1.1rem;
  white-space: nowrap;
}
h2 {
  font-size: 1.5rem;
}
</style>
