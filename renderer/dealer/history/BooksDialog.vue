<script setup lang="ts">
import { CircleCheck, Hourglass, TriangleAlert } from '@lucide/vue';
import { shallowRef } from 'vue';
import { counted } from '../../../electron/contract/figures.ts';
import type { BooksReport } from '../../../electron/contract/history/views.ts';
import { useClient } from '../client.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';

const report = shallowRef<BooksReport>();
const refusal = shallowRef<string>();
void useClient()
  .ask({ type: 'check-books' })
  .then((reply) => {
    if (reply.ok) report.value = reply.value;
    else refusal.value = reply.refusal.message;
  });
</script>

<template>
  <DialogFrame
    title="Check the books"
    detail="Every round is played again, and the ledger added up against every balance."
    :refusal
    :width="44"
  >
    <div v-if="report" class="verdict grid-row inset" role="status">
      <component
        :is="report.differencesInAll > 0 ? TriangleAlert : CircleCheck"
        class="large-icon"
        :class="{ 'rose-text': report.differencesInAll > 0 }"
      />
      <h3>
        {{
          report.differencesInAll > 0
            ? counted(report.differencesInAll, 'difference')
            : 'The books balance'
        }}
      </h3>
      <p class="quiet">
        Checked {{ counted(report.rounds, 'round') }},
        {{ counted(report.entries, 'ledger entry', 'ledger entries') }} and
        {{ counted(report.guests, 'guest') }}.
      </p>
    </div>
    <div v-else-if="!refusal" class="verdict grid-row inset">
      <Hourglass class="large-icon" />
      <h3>Checking…</h3>
      <p class="quiet">You may close this and deal on.</p>
    </div>
    <ul v-if="report?.differences.length" class="long-list ruled-list" tabindex="0">
      <li v-for="(difference, index) in report.differences" :key="index">{{ difference }}</li>
    </ul>
  </DialogFrame>
</template>

<style scoped>
.verdict {
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.2rem 1rem;
  padding: 1rem 1.2rem;
  font-size: 1.15rem;
}
svg {
  grid-row: span 2;
}
h3 {
  font-size: 1.7rem;
}
ul {
  max-height: 19rem;
}
li {
  padding: 0.5rem 0.2rem;
  overflow-wrap: anywhere;
}
</style>
