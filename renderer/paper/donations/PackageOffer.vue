<script setup lang="ts">
import type { Offer } from '../../../electron/contract/donations/cause.ts';
import { boughtWords } from '../../../electron/contract/donations/views.ts';
import { money } from '../../../electron/contract/money.ts';

defineProps<{ cause: Offer }>();
</script>

<template>
  <p>
    In aid of <b dir="auto">{{ cause.title }}</b>. Tap <b>You</b> on your phone to
    {{ cause.packages.length > 0 ? 'ask for a package or' : '' }} pledge a gift, and a cashier will
    come to you. Your phone takes no payment.
  </p>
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
