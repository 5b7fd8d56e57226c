<script setup lang="ts">
import { watch } from 'vue';
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import type { Offer } from '../../../electron/contract/donations/cause.ts';
import type { Wish } from '../../../electron/contract/donation-requests/views.ts';
import BottomSheet from '../../handheld/BottomSheet.vue';
import GiftForm from './GiftForm.vue';
import { MORE_CHIPS } from './news.ts';
import PackageList from './PackageList.vue';
import { requestFor } from './sheet.ts';
import { CASHIER } from './words.ts';

const { wish, own } = defineProps<{ wish: Wish; offer: Offer; own: OwnView }>();
const emit = defineEmits<{ close: [] }>();

// The band under the header says thank you, and the guest is not at once offered more.
watch(
  () => requestFor(own, wish)?.state,
  (state) => state === 'paid' && emit('close'),
);
</script>

<template>
  <BottomSheet :heading="wish === 'gift' ? CASHIER.gift : MORE_CHIPS.get" @close="emit('close')">
    <p class="quiet">{{ CASHIER.inAidOf(offer.title) }}</p>
    <GiftForm v-if="wish === 'gift'" :offer />
    <PackageList v-else :offer :own />
    <p class="quiet small">{{ CASHIER.noPayment }}</p>
  </BottomSheet>
</template>
