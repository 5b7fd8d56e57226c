<script setup lang="ts">
import type { RaffleSlips } from '../../electron/contract/exports/papers.ts';
import { m } from '../ui/messages.ts';
import { splitIntoSheets } from './sheets.ts';

const { paper } = defineProps<{ paper: RaffleSlips }>();

const slips = paper.guests.flatMap((guest) =>
  Array.from({ length: guest.tickets }, (_, index) => ({ ...guest, ticket: index + 1 })),
);
</script>

<template>
  <ul v-for="(some, sheet) in splitIntoSheets(slips, 40)" :key="sheet" class="cut-outs">
    <li
      v-for="{ number, name, ticket, tickets } in some"
      :key="`${number} ${ticket}`"
      class="grid-row"
    >
      <small class="display one-line">{{ paper.title }}</small>
      <b class="two-lines" dir="auto">{{ name }}</b>
      <small
        ><strong>{{ m.common_guest_number({ number }) }}</strong> ·
        {{ m.paper_ticket_of({ ticket, tickets }) }}</small
      >
    </li>
  </ul>
</template>

<style scoped>
ul {
  --across: 4;
  --height: 25mm;
}

li {
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  padding: 2.5mm;
  text-align: center;
}

b {
  font-size: 12pt;
  font-weight: 600;
}

small {
  font-size: 9pt;
}

.display {
  font-size: 7pt;
}
</style>
