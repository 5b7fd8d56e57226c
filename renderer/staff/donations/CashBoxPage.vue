<script setup lang="ts">
import { computed, ref } from 'vue';
import { NO_TAKINGS, type CashBox } from '../../../electron/contract/donations/views.ts';
import { money, type Currency } from '../../../electron/contract/money.ts';
import { replyWith } from '../../../electron/contract/refusal.ts';
import type { StaffView } from '../../../electron/contract/staff/views.ts';
import { readMoney } from '../../../electron/contract/typed-money.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import { canEnter, enter } from '../connection.ts';
import LastEntry from '../entries/LastEntry.vue';
import AmountField from '../cashier/AmountField.vue';
import CashFigures from './CashFigures.vue';
import { CASH_BOX } from './words.ts';

const { view, currency } = defineProps<{ view: StaffView; currency: Currency }>();

const typed = ref('');
const problem = ref<string | null>(null);
const box = computed((): CashBox => {
  const { number: laptop, volunteer, cashier } = view;
  return cashier?.cashBox ?? { ...NO_TAKINGS, laptop, volunteer, currency, counted: null };
});

async function count(): Promise<void> {
  const read = replyWith(() => readMoney(typed.value, currency));
  if (!read.ok) return void (problem.value = read.refusal.message);
  const [amount = 0, otherReading] = read.value;
  problem.value = otherReading === undefined ? null : CASH_BOX.ambiguous;
  if (problem.value) return;
  const words = CASH_BOX.entered(money(amount, currency));
  const fate = await enter({ type: 'count-cash', laptop: view.number, amount }, words);
  if (fate !== 'refused') typed.value = '';
}
</script>

<template>
  <div class="page stack">
    <LastEntry />
    <CashFigures :box />
    <form class="stack" @submit.prevent="count">
      <p class="quiet small">{{ CASH_BOX.advice }}</p>
      <MessageLine :message="problem ? { tone: 'trouble', lead: problem } : null" />
      <AmountField
        v-model="typed"
        :label="CASH_BOX.count"
        :is-focused="false"
        inputmode="decimal"
      />
      <button class="button main" :disabled="!canEnter">{{ CASH_BOX.enter }}</button>
    </form>
  </div>
</template>
