<script setup lang="ts">
import type { ReportHeading } from '../../electron/contract/exports/papers.ts';
import BrandMark from '../ui/BrandMark.vue';
import LogoCard from '../ui/LogoCard.vue';
import { dateAndTime, listWords } from '../ui/formats.ts';
import { m } from '../ui/messages.ts';
import { isolateName } from '../ui/sentences.ts';

const { paper, purpose = '' } = defineProps<{ paper: ReportHeading; purpose?: string }>();

const day = dateAndTime(paper.startedAt, { dateStyle: 'full' });
const printed = dateAndTime(paper.printedAt, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<template>
  <article :data-felt="paper.felt">
    <header class="spread-row">
      <div>
        <h1 class="display">{{ paper.title }}</h1>
        <p>{{ [purpose, day].filter(Boolean).join(' · ') }}</p>
        <p v-if="paper.firm" class="firm">
          {{ m.paper_run_by({ firm: isolateName(paper.firm) }) }}
        </p>
      </div>
      <LogoCard v-if="paper.logo" :logo="paper.logo" />
      <BrandMark v-else />
    </header>
    <p v-if="paper.provisional" class="provisional">
      <b>{{ m.paper_provisional() }}</b> {{ m.paper_provisional_as_of({ time: printed }) }}
      <template v-if="paper.missing.length > 0">{{
        m.paper_provisional_lacks({ devices: listWords(paper.missing) })
      }}</template>
    </p>
    <slot />
  </article>
</template>

<style scoped>
header {
  --card-width: 11mm;
  --logo-width: 52mm;
  --logo-height: 26mm;

  gap: 8mm;
  min-height: 38mm;
  padding: 6mm 9mm;
  border-radius: 3mm;
  outline: 0.3mm solid var(--brass-line);
  outline-offset: -2mm;
  background: var(--felt);
  color: var(--ivory);
  font-size: 13pt;
}

header > :last-child {
  flex: none;
}

/* A shadow would be printed as a picture. */
header :deep(.card) {
  box-shadow: none;
}

h1 {
  margin-bottom: 1.5mm;
  font-size: 25pt;
  overflow-wrap: anywhere;
}

.provisional {
  margin-top: 3mm;
  padding: 2mm 4mm;
  border: 0.4mm solid var(--red);
  border-radius: 2mm;
  color: var(--red);
}

.firm {
  margin-top: 1.5mm;
  color: var(--brass);
  font-weight: 600;
}

article :deep(h2) {
  margin: 7mm 0 3mm;
  padding-bottom: 1.2mm;
  border-bottom: 0.3mm solid var(--brass-line);
  color: var(--felt);
  font: 700 15pt var(--display);
  break-after: avoid;
}

article :deep(h2 small) {
  margin-left: 1.5mm;
  color: var(--pencil);
  font: 500 10.5pt var(--text);
}
</style>
