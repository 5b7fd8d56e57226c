<script setup lang="ts">
import type { ClientPaper } from '../../electron/contract/exports/papers.ts';
import type { Prize } from '../../electron/contract/prizes/views.ts';
import LeadersChart from './LeadersChart.vue';
import ReportPage from './ReportPage.vue';
import ReportTables from './ReportTables.vue';
import ReportThanks from './ReportThanks.vue';
import { figure } from '../ui/formats.ts';
import { m } from '../ui/messages.ts';
import { featWords, titleWords } from '../ui/prize-words.ts';
import { isolateName, winnersWords } from '../ui/sentences.ts';

const { paper } = defineProps<{ paper: ClientPaper }>();

const MOST_NAMED = 8;

const played: Record<string, number> =
  paper.spins === 0
    ? { [m.paper_rounds_played()]: paper.rounds, [m.paper_hands_played()]: paper.hands }
    : paper.hands === 0
      ? { [m.paper_spins()]: paper.spins }
      : { [m.paper_blackjack_hands()]: paper.hands, [m.paper_spins()]: paper.spins };
const figures = {
  [m.paper_guests_came()]: paper.came,
  [m.paper_guests_played()]: paper.standings.length,
  ...played,
};

const listNames = (names: readonly string[]): string =>
  winnersWords({ names: names.slice(0, MOST_NAMED), others: names.length - MOST_NAMED });
const prizeWords = ({ name, donor }: Prize): string =>
  donor ? m.paper_prize_given_by({ prize: isolateName(name), donor: isolateName(donor) }) : name;
</script>

<template>
  <ReportPage :paper>
    <slot />
    <dl>
      <div v-for="(amount, words) in figures" :key="words">
        <dt>{{ words }}</dt>
        <dd>{{ figure(amount) }}</dd>
      </div>
    </dl>
    <section v-if="paper.honours.length > 0">
      <h2>{{ m.paper_winners() }}</h2>
      <ul>
        <li
          v-for="({ for: what, names, feat, prize }, index) in paper.honours"
          :key="index"
          :class="{ first: what.kind === 'place' && what.place === 1 }"
        >
          <small>{{ titleWords(what) }}</small>
          <b>{{ listNames(names) }}</b>
          <span v-if="feat">{{ featWords(feat) }}</span>
          <span v-if="prize" class="prize">{{ prizeWords(prize) }}</span>
        </li>
      </ul>
    </section>
    <section v-if="paper.chart.lines.length > 0" class="chart">
      <h2>
        {{ m.paper_leaders() }}
        <small>{{ m.paper_leaders_by({ by: paper.chart.by }) }}</small>
      </h2>
      <LeadersChart :lines="paper.chart.lines" />
    </section>
    <ReportTables :paper />
    <ReportThanks :paper />
  </ReportPage>
</template>

<style scoped>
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
