<script setup lang="ts">
import type { ClientPaper } from '../../electron/contract/exports/papers.ts';
import LogoCard from '../ui/LogoCard.vue';
import { listWords } from '../ui/formats.ts';
import { m } from '../ui/messages.ts';
import { isolateName } from '../ui/sentences.ts';

const { paper } = defineProps<{ paper: ClientPaper }>();

const listNames = (names: readonly string[]): string => listWords(names.map(isolateName));
const title = isolateName(paper.title);
const thanks =
  paper.prizeDonors.length > 0
    ? m.paper_thanks_guests_and_donors({ title, donors: listNames(paper.prizeDonors) })
    : m.paper_thanks_guests({ title });
</script>

<template>
  <footer>
    <h2>{{ m.paper_thanks() }}</h2>
    <p class="thanks">{{ thanks }}</p>
    <p v-if="paper.thanked.length > 0" class="thanks donors">
      {{ m.paper_thanks_gifts({ donors: listNames(paper.thanked) }) }}
    </p>
    <div v-if="paper.sponsors.length > 0" class="sponsors flex-row">
      <LogoCard v-for="logo in paper.sponsors" :key="logo.id" :logo />
    </div>
    <p class="notes">{{ m.paper_no_cash_value() }}</p>
  </footer>
</template>

<style scoped>
/* The footer takes the last rows of the standings with it, so that it is never alone on a page. */
footer {
  break-before: avoid;
  break-inside: avoid;
}

.thanks {
  font-size: 12pt;
}

.donors {
  margin-top: 2mm;
  line-height: 1.35;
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
