<script setup lang="ts">
import { figure } from '../../electron/contract/figures.ts';
import { money } from '../../electron/contract/money.ts';
import { pledgeWords } from '../../electron/contract/views/donations.ts';
import type { Report } from '../../electron/contract/views/papers.ts';
import BrandMark from '../ui/BrandMark.vue';
import LogoCard from '../ui/LogoCard.vue';
import { list } from '../ui/sentences.ts';
import LeadersChart from './LeadersChart.vue';
import ReportDonations from './ReportDonations.vue';
import ReportTables from './ReportTables.vue';
import ReportThanks from './ReportThanks.vue';

const { paper } = defineProps<{ paper: Report }>();

const NAMED = 8;

const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full' }).format(paper.startedAt);
const printed = new Intl.DateTimeFormat('en-GB', {
  dateStyle: 'medium',
  timeStyle: 'short',
}).format(paper.printedAt);
const figures = {
  'Guests who came': paper.totals.filter(({ presence }) => presence !== 'expected').length,
  'Guests who played': paper.totals.filter(
    (guest) =>
      guest.handsPlayed || guest.blackjackNet || guest.chipsIn || guest.chipsOut || guest.final,
  ).length,
  'Rounds dealt': paper.rounds,
  'Hands played': paper.hands,
};

const inWords = (names: readonly string[]): string =>
  list.format(
    names.length > NAMED ? [...names.slice(0, NAMED), `${names.length - NAMED} more`] : names,
  );
</script>

<template>
  <article>
    <header class="flex-row">
      <div>
        <h1 class="display">{{ paper.title }}</h1>
        <p>{{ day }}</p>
      </div>
      <LogoCard v-if="paper.logo" :logo="paper.logo" />
      <BrandMark v-else />
    </header>
    <p v-if="paper.provisional" class="provisional">
      <b>Provisional.</b> These are the figures as of {{ printed }}, and may yet change.
    </p>
    <p v-if="paper.money" class="raised">
      <b>{{ money(paper.money.total, paper.money.currency) }}</b>
      raised for {{ paper.money.title }}, {{ pledgeWords(paper.money)
      }}{{
        paper.money.goal
          ? `: ${Math.floor((100 * paper.money.total) / paper.money.goal)}% of the ${money(paper.money.goal, paper.money.currency)} goal`
          : ''
      }}
    </p>
    <dl>
      <div v-for="(amount, words) in figures" :key="words">
        <dt>{{ words }}</dt>
        <dd>{{ figure(amount) }}</dd>
      </div>
    </dl>
    <section v-if="paper.honours.length > 0">
      <h2>The winners</h2>
      <ul>
        <li
          v-for="({ title, names, feat, prize }, at) in paper.honours"
          :key="at"
          :class="{ first: title.startsWith('First') }"
        >
          <small>{{ title }}</small>
          <b>{{ inWords(names) }}</b>
          <span v-if="feat">{{ feat }}</span>
          <span v-if="prize" class="prize"
            >{{ prize.name }}{{ prize.donor && `, given by ${prize.donor}` }}</span
          >
        </li>
      </ul>
    </section>
    <section v-if="paper.leaders.length > 0" class="chart">
      <h2>
        The leaders
        <small>{{ paper.plan.rankBy === 'gain' ? 'net gain' : 'chips' }} over the evening</small>
      </h2>
      <LeadersChart :lines="paper.leaders" />
    </section>
    <ReportTables :paper />
    <ReportThanks :paper />
    <ReportDonations v-if="paper.money" :paper="paper.money" />
  </article>
</template>

<style scoped>
header {
  --card-width: 11mm;
  --logo-width: 52mm;
  --logo-height: 26mm;

  justify-content: space-between;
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

.raised {
  margin-top: 4mm;
  padding: 4mm;
  border-radius: 3mm;
  background: var(--brass);
  font-size: 12pt;
  text-align: center;
}

.raised b {
  display: block;
  color: var(--felt);
  font-size: 38pt;
}

dl {
  display: flex;
  margin-top: 5mm;
}

dl > div {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  text-align: center;
}

dl > div + div {
  border-left: 0.3mm solid var(--rule);
}

dt {
  color: var(--pencil);
}

dd {
  color: var(--felt);
  font-size: 22pt;
  font-weight: 700;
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

ul {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 2.5mm;
}

li {
  display: grid;
  align-content: start;
  gap: 0.6mm;
  padding: 2.5mm 3.5mm;
  border-radius: 2mm;
  background: var(--ivory);
  overflow-wrap: anywhere;
  break-inside: avoid;
}

.first {
  background: var(--brass);
}

li small {
  color: var(--felt);
  font-size: 8.5pt;
  font-weight: 700;
  text-transform: uppercase;
}

li b {
  font-size: 14pt;
}

.prize {
  font-weight: 600;
}

.chart {
  break-inside: avoid;
}
</style>
