<script setup lang="ts">
import { computed } from 'vue';
import { money } from '../../../electron/contract/money.ts';
import { useClient } from '../client.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { usePage } from '../stores/screen.ts';
import CashingUpPage from './CashingUpPage.vue';
import CausePage from './CausePage.vue';
import DonationList from './DonationList.vue';
import TakeDonationPage from './TakeDonationPage.vue';

const PAGES = {
  take: 'Take one',
  all: 'The list',
  owed: 'Pledges owed',
  'cashing-up': 'Cashing up',
  cause: 'Set up',
};
const client = useClient();
const cause = computed(() => client.evening?.fundraising);
const page = usePage(PAGES, 'take');
</script>

<template>
  <main v-if="client.evening && cause" class="donations screen">
    <header class="spread-row">
      <ChoiceRow v-model="page" class="pages" label="Donations" :choices="PAGES" />
      <p class="one-line quiet" aria-label="Raised">
        <b class="brass-text">{{ money(cause.total, cause.currency) }}</b>
        {{ cause.goal ? `of ${money(cause.goal, cause.currency)}` : 'raised' }} for
        {{ cause.title }}
      </p>
    </header>
    <TakeDonationPage v-if="page === 'take'" :cause />
    <CashingUpPage v-else-if="page === 'cashing-up'" :cause :evening="client.evening.id" />
    <CausePage v-else-if="page === 'cause'" :cause />
    <DonationList v-else :key="page" :owed="page === 'owed'" />
  </main>
</template>

<style scoped>
.donations {
  grid-template-rows: auto minmax(0, 1fr);
}
header {
  gap: 2rem;
  padding-right: 0.5rem;
  font-size: 1.25rem;
}
.pages {
  flex: 0 0 38rem;
}
b {
  font-size: 1.9rem;
}
</style>
