<script setup lang="ts">
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import type { Offer } from '../../../electron/contract/donations/cause.ts';
import FigurePlate from '../parts/FigurePlate.vue';
import { CALLS } from './calls.ts';
import PackageList from './PackageList.vue';
import RequestStatus from './RequestStatus.vue';
import { openSheet } from './sheet.ts';
import { CASHIER } from './words.ts';

defineProps<{ offer: Offer; own: OwnView }>();

const { isOpen: hasPledged } = CALLS.gift;
</script>

<template>
  <FigurePlate :name="CASHIER.label" :help="[CASHIER.inAidOf(offer.title), CASHIER.noPayment]">
    <PackageList :offer :own />
    <div class="gift stack">
      <RequestStatus wish="gift" />
      <button v-if="!hasPledged" class="button" @click="openSheet = 'gift'">
        {{ CASHIER.gift }}
      </button>
    </div>
  </FigurePlate>
</template>

<style scoped>
.gift {
  gap: 0.35em;
  margin-top: 0.3em;
  padding-top: 0.65em;
  border-top: 1px solid var(--hairline);
}
</style>
