<script setup lang="ts">
import type { Offer, Package } from '../../../electron/contract/donations/cause.ts';
import { listWords, money } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { bold } from '../bold.ts';
import BoldText from '../BoldText.vue';

const { cause } = defineProps<{ cause: Offer }>();

const howToGive = cause.packages.length > 0 ? m.paper_ask_or_pledge : m.paper_pledge;
const appeal = [
  m.paper_in_aid_of({ cause: bold(cause.title) }),
  howToGive({ tab: bold(m.paper_you_tab()) }),
  m.paper_no_payment(),
].join(' ');

const boughtWords = ({ chips, tickets }: Package): string =>
  listWords([
    ...(chips > 0 ? [m.common_chips({ count: chips })] : []),
    ...(tickets > 0 ? [m.paper_tickets({ count: tickets })] : []),
  ]);
</script>

<template>
  <p><BoldText :text="appeal" /></p>
  <ul class="packages">
    <li v-for="(offer, place) in cause.packages" :key="place">
      <b>{{ money(offer.amount, cause.currency) }}</b> {{ boughtWords(offer) }}
    </li>
  </ul>
</template>

<style scoped>
.packages {
  display: flex;
  justify-content: center;
  gap: 2mm;
  margin-top: 2.5mm;
}

.packages li {
  flex: 0 1 52mm;
  padding: 1.5mm 1mm;
  border: 0.3mm solid var(--gilt);
  border-radius: 2mm;
}

.packages b {
  display: block;
  font-size: 1.5em;
}

.packages:has(> :nth-child(5)) {
  font-size: 8.5pt;
}
</style>
