<script setup lang="ts">
import type { Offer } from '../../../electron/contract/donations/cause.ts';
import { boughtWords } from '../../../electron/contract/donations/views.ts';
import { money } from '../../../electron/contract/money.ts';
import { DONATION } from './words.ts';

defineProps<{ cause: Offer }>();
defineEmits<{ choose: [choice: number | 'other'] }>();
</script>

<template>
  <div class="buttons" :class="{ pairs: cause.packages.length === 3 }">
    <button
      v-for="(offer, choice) in cause.packages"
      :key="choice"
      class="button"
      @click="$emit('choose', choice)"
    >
      {{ money(offer.amount, cause.currency) }} <small>{{ boughtWords(offer) }}</small>
    </button>
    <button class="button" @click="$emit('choose', 'other')">
      {{ DONATION.other }} <small>{{ DONATION.otherNote }}</small>
    </button>
  </div>
</template>

<style scoped>
.pairs {
  grid-template-columns: 1fr 1fr;
}
</style>
