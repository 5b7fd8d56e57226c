<script setup lang="ts">
import { watch } from 'vue';
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import type { Offer } from '../../../electron/contract/donations/cause.ts';
import type { Wish } from '../../../electron/contract/donation-requests/views.ts';
import BottomSheet from '../../handheld/BottomSheet.vue';
import { m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';
import GiftForm from './GiftForm.vue';
import PackageList from './PackageList.vue';
import { requestFor } from './sheet.ts';

const { wish, own } = defineProps<{ wish: Wish; offer: Offer; own: OwnView }>();
const emit = defineEmits<{ close: [] }>();

// The band under the header says thank you, and the guest is not at once offered more.
watch(
  () => requestFor(own, wish)?.state,
  (state) => state === 'paid' && emit('close'),
);
</script>

<template>
  <BottomSheet
    :heading="wish === 'gift' ? m.phone_cashier_gift() : m.phone_cashier_get_chips()"
    @close="emit('close')"
  >
    <p class="quiet">{{ m.phone_cashier_in_aid_of({ cause: isolateName(offer.title) }) }}</p>
    <GiftForm v-if="wish === 'gift'" :offer />
    <PackageList v-else :offer :own />
    <p class="quiet small">{{ m.phone_cashier_no_payment() }}</p>
  </BottomSheet>
</template>
