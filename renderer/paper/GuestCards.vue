<script setup lang="ts">
import { inFours, privateAddress } from '../../electron/contract/crowd/codes.ts';
import type { GuestCards } from '../../electron/contract/exports/papers.ts';
import LogoCard from '../ui/LogoCard.vue';
import { m } from '../ui/messages.ts';
import QrCode from '../ui/QrCode.vue';
import { bold } from './bold.ts';
import BoldText from './BoldText.vue';
import { splitIntoSheets } from './sheets.ts';

defineProps<{ paper: GuestCards }>();
</script>

<template>
  <ul v-for="(guests, sheet) in splitIntoSheets(paper.guests, 10)" :key="sheet" class="cut-outs">
    <li
      v-for="{ number, name, team, code } in guests"
      :key="number"
      class="grid-row"
      :class="{ coded: code && (paper.address || paper.isForPhones) }"
    >
      <header class="spread-row">
        <span class="display two-lines">{{ paper.title }}</span>
        <LogoCard v-if="paper.logo" :logo="paper.logo" />
      </header>
      <div class="who">
        <b class="two-lines" :class="{ long: name.length > 26 }" dir="auto">{{ name }}</b>
        <p class="one-line">{{ team }}</p>
      </div>
      <strong :class="{ long: number > 999 }">{{ number }}</strong>
      <QrCode v-if="code && paper.address" :text="privateAddress(paper.address, code)" />
      <small>
        <BoldText
          v-if="code && paper.isForPhones"
          :text="m.paper_private_code({ code: bold(inFours(code)) })"
        />
        <template v-else>{{ m.paper_give_your_number() }}</template>
        {{ m.paper_no_cash_value() }}
      </small>
    </li>
  </ul>
</template>

<style scoped>
ul {
  --across: 2;
  --height: 50.5mm;
  --logo-width: 26mm;
  --logo-height: 10mm;
}

li {
  grid-template: 12mm minmax(0, 1fr) auto / minmax(0, 1fr) auto;
  column-gap: 3mm;
  padding: 3mm 5mm 3.5mm;
}

header {
  grid-column: 1 / -1;
  align-self: stretch;
  gap: 3mm;
}

.who b {
  font-size: 20pt;
  font-weight: 600;
  text-align: left;
}

.who b.long {
  font-size: 12pt;
}

p,
small {
  color: var(--pencil);
}

small {
  grid-column: 1 / -1;
  font-size: 7.5pt;
}

strong {
  align-content: center;
  width: 21mm;
  height: 21mm;
  border: 1.4mm double var(--brass-line);
  border-radius: 50%;
  font-size: 22pt;
  text-align: center;
}

strong.long {
  font-size: 15pt;
}

.coded {
  grid-template-columns: minmax(0, 1fr) auto auto;
  column-gap: 1.5mm;
}

.coded .who b:not(.long) {
  font-size: 15pt;
}

.coded strong {
  width: 16mm;
  height: 16mm;
  font-size: 16pt;
}

.coded strong.long {
  font-size: 11pt;
}

.coded > svg {
  /* It must still fit when the small print takes two lines. */
  width: 24mm;
  margin-right: -2mm;
}

small :deep(b) {
  color: var(--ink);
  font: 600 9pt var(--text);
}
</style>
