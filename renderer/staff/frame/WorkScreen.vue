<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import type { RequestRow } from '../../../electron/contract/donation-requests/views.ts';
import type { StaffView } from '../../../electron/contract/staff/views.ts';
import TabBar from '../../handheld/TabBar.vue';
import CashBoxPage from '../donations/CashBoxPage.vue';
import DonationSheet from '../donations/DonationSheet.vue';
import RequestPlate from '../donations/RequestPlate.vue';
import RequestsPage from '../donations/RequestsPage.vue';
import { book, isOn } from '../connection.ts';
import GuestsPage from '../guests/GuestsPage.vue';
import { FRAME } from './words.ts';

const { view } = defineProps<{ view: StaffView }>();

const tab = ref<'guests' | 'requests' | 'cash-box'>('guests');
const paying = shallowRef<RequestRow | null>(null);
const cause = computed(() => view.cashier?.cause);
const requests = computed(() => view.cashier?.requests ?? []);
const forThisPhone = computed(() => requests.value.filter(({ takenBy }) => takenBy?.isYou ?? true));
const tabs = computed(() => ({
  guests: FRAME.guests,
  requests: FRAME.requests(forThisPhone.value.length),
  'cash-box': FRAME.cashBox,
}));

watch(tab, () => book.isFree.value && (book.refusal.value = null));
</script>

<template>
  <main :class="{ 'cut-off': !isOn }">
    <div v-show="tab === 'guests' || !cause" class="tab flex-column">
      <GuestsPage class="guests" :view />
      <div v-if="cause && forThisPhone[0]" class="banner page">
        <RequestPlate :request="forThisPhone[0]" :cause @record="paying = $event" />
      </div>
    </div>
    <div v-if="cause && tab !== 'guests'" :key="tab" class="tab">
      <RequestsPage v-if="tab === 'requests'" :requests :cause @record="paying = $event" />
      <CashBoxPage v-else :view :currency="cause.currency" />
    </div>
    <DonationSheet
      v-if="cause && paying"
      :guest="paying.guest"
      :cause
      :request="paying"
      @close="paying = null"
    />
  </main>
  <TabBar v-if="cause" v-model="tab" :tabs />
</template>

<style scoped>
.cut-off {
  filter: grayscale(1);
}
.guests,
.banner {
  flex: none;
  width: 100%;
}
.banner {
  margin-top: auto;
  padding-top: 0;
}
/* On a short screen the banner would cover the guest. */
@media (min-height: 600px) {
  .banner {
    position: sticky;
    bottom: 0;
  }
}
</style>
