<script setup lang="ts">
// Guests ask for the cashier from their phones. The list stands in a `picker`.
import { computed } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import { money } from '../../../electron/contract/money.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import { useDialogs } from '../stores/dialogs.ts';
import RequestDialog from './RequestDialog.vue';
import { takerWords, whereWords } from './request-words.ts';

const client = useClient();
const cause = computed(() => client.evening?.fundraising);
const { answer: requests } = useAnswer(() => ({ type: 'guest-requests' }));
</script>

<template>
  <template v-if="cause && requests?.length">
    <h2 class="heading underlined">Asking for a cashier: {{ figure(requests.length) }}</h2>
    <ul class="keeps-size" aria-label="Requests">
      <li v-for="request in requests" :key="request.id">
        <button @click="useDialogs().open(RequestDialog, { cause, request })">
          <b class="one-line" dir="auto">{{ request.guest.name }}</b>
          <b class="amount">{{ money(request.amount, cause.currency) }}</b>
          <span class="one-line">{{ whereWords(request) }}</span>
          <span class="amount one-line">{{ takerWords(request) }}</span>
        </button>
      </li>
    </ul>
  </template>
</template>

<style scoped>
h2 {
  padding: 0.3rem 0.7rem 0.4rem;
}
ul {
  max-height: 14rem;
}
.amount {
  max-width: 9rem;
  text-align: right;
}
</style>
