<script setup lang="ts">
import type { Raised } from '../../../electron/contract/donations/views.ts';
import { money, percent } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';

const { raised } = defineProps<{ raised: Raised }>();

const { title, total, goal, currency, countsPledges } = raised;
const facts = {
  cause: isolateName(title),
  pledges: countsPledges ? 'counted' : 'left-out',
} as const;
const words = goal
  ? m.paper_raised_of_goal({
      ...facts,
      share: percent(Math.floor((100 * total) / goal)),
      goal: money(goal, currency),
    })
  : m.paper_raised(facts);
</script>

<template>
  <p class="raised">
    <b>{{ money(total, currency) }}</b>
    {{ words }}
  </p>
</template>

<style scoped>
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
</style>
