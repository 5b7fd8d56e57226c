<script setup lang="ts">
import { counted } from '../../electron/contract/figures.ts';
import type { Report } from '../../electron/contract/views/papers.ts';
import LogoCard from '../ui/LogoCard.vue';
import { list } from '../ui/sentences.ts';

const { paper } = defineProps<{ paper: Report }>();

const { uncounted, notGiven, totals } = paper;
const absent = totals.filter(({ presence }) => presence === 'expected').length;
const notes = [
  absent > 0 && `${counted(absent, 'guest')} on the list did not come.`,
  uncounted.guests > 0 &&
    `${counted(uncounted.guests, 'guest')} took ${counted(uncounted.chips, 'chip')} to other games that were never counted back, and so count as lost.`,
  notGiven.length > 0 && `Prizes not given: ${notGiven.join('; ')}.`,
  'Chips have no cash value.',
].filter(Boolean);
</script>

<template>
  <footer>
    <h2>With thanks</h2>
    <p class="thanks">
      To everyone who came to {{ paper.title
      }}{{ paper.donors.length > 0 ? `, and to ${list.format(paper.donors)} for the prizes` : '' }}.
    </p>
    <div v-if="paper.sponsors.length > 0" class="sponsors flex-row">
      <LogoCard v-for="logo in paper.sponsors" :key="logo.id" :logo />
    </div>
    <p class="notes">{{ notes.join(' ') }}</p>
  </footer>
</template>

<style scoped>
/* It takes the last rows of the standings with it, rather than stand on a page alone. */
footer {
  break-before: avoid;
  break-inside: avoid;
}

.thanks {
  font-size: 12pt;
}

.sponsors {
  --logo-width: 42mm;
  --logo-height: 19mm;

  flex-wrap: wrap;
  gap: 4mm;
  margin-top: 4mm;
  padding: 1px;
}

.notes {
  margin-top: 4mm;
  color: var(--pencil);
  font-size: 9pt;
}
</style>
