<script setup lang="ts">
import { computed, watch } from 'vue';
import type { Offer } from '../../../electron/contract/donations/cause.ts';
import {
  WAY_NAMES,
  WAYS_TO_PAY,
  type WayToPay,
} from '../../../electron/contract/donations/views.ts';
import type { RequestRow } from '../../../electron/contract/donation-requests/views.ts';
import type { GuestLabel } from '../../../electron/contract/guests/standings.ts';
import { money } from '../../../electron/contract/money.ts';
import { useDonationDraft } from '../../ui/donation-draft.ts';
import { useAnswer } from '../answer.ts';
import { canEnter, enter, rest } from '../connection.ts';
import EntrySheet from '../entries/EntrySheet.vue';
import AmountField from '../cashier/AmountField.vue';
import TickRow from './TickRow.vue';
import { DONATION } from './words.ts';

const { guest, cause, choice, request } = defineProps<{
  guest: GuestLabel;
  cause: Offer;
  choice?: number | 'other';
  request?: RequestRow;
}>();
const emit = defineEmits<{ close: []; sent: [] }>();

const RARE_WAYS: readonly WayToPay[] = ['transfer', 'cheque'];
const USUAL_WAYS = WAYS_TO_PAY.filter((way) => !RARE_WAYS.includes(way));

// The amount must not change under the cashier's thumb if the host edits the packages.
const offered = { ...cause, packages: request ? [request] : cause.packages };
const { draft, doubts, outcome } = useDonationDraft(() => offered);
draft.choice = choice ?? 0;
watch(
  () => draft.typed,
  () => (draft.meant = null),
  { flush: 'sync' },
);

const objection = useAnswer(() => ({ type: 'ticket-objection', guest: guest.id }));
const whyNoTickets = computed(
  () => typeof outcome.value === 'object' && outcome.value.tickets > 0 && objection.value?.value,
);
const bought = computed(() => {
  if (typeof outcome.value === 'string') return null;
  const { amount, chips, tickets } = outcome.value;
  return { amount, chips, tickets: whyNoTickets.value ? 0 : tickets };
});
const problem = computed(() => {
  if (whyNoTickets.value) return DONATION.noTickets(whyNoTickets.value);
  const isMistyped = draft.typed.trim() !== '' && doubts.value.length === 0;
  return isMistyped && typeof outcome.value === 'string' ? outcome.value : null;
});
/** A package of nothing but tickets cannot be sold once they could win nothing, though it can be a gift. */
const canRecord = computed(
  () => canEnter.value && bought.value && !(whyNoTickets.value && bought.value.chips === 0),
);

async function record(way: WayToPay): Promise<void> {
  if (!bought.value) return;
  const { currency } = offered;
  const terms = { ...bought.value, currency: currency.code, way, named: draft.named };
  const fate = await enter(
    { type: 'donate', guest: guest.id, ...terms, request: request?.id },
    DONATION.donated(guest.name, bought.value, way, currency),
  );
  if (fate === 'refused') return;
  emit('sent');
  emit('close');
}
</script>

<template>
  <EntrySheet :heading="guest.name" :problem @close="emit('close')">
    <AmountField
      v-if="choice === 'other'"
      v-model="draft.typed"
      :label="DONATION.amount"
      :hint="DONATION.howMuch(cause.currency)"
      inputmode="decimal"
    />
    <div v-if="doubts.length > 0" class="side-by-side">
      <button
        v-for="amount in doubts"
        :key="amount"
        class="button"
        @click="((draft.meant = amount), rest())"
      >
        {{ DONATION.isItMeant(money(amount, cause.currency)) }}
      </button>
    </div>
    <p v-else-if="bought" class="sum">
      <b class="brass-text">{{ money(bought.amount, offered.currency) }}</b>
      {{ DONATION.buys(bought) }}
    </p>
    <div>
      <TickRow v-if="request?.wish !== 'gift'" v-model="draft.gift" :label="DONATION.gift" />
      <TickRow v-model="draft.named" :label="DONATION.named" />
    </div>
    <div v-for="ways in [USUAL_WAYS, RARE_WAYS]" :key="ways[0]" class="buttons">
      <button
        v-for="way in ways"
        :key="way"
        class="button"
        :class="ways === USUAL_WAYS ? 'main large' : 'slim'"
        :disabled="!canRecord"
        @click="record(way)"
      >
        {{ WAY_NAMES[way] }}
      </button>
    </div>
  </EntrySheet>
</template>

<style scoped>
.sum b {
  margin-right: 0.1em;
  font-size: 1.9em;
}
</style>
