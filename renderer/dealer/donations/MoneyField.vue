<script setup lang="ts">
// An amount is saved on leaving the field. The host is asked if it could be read in two ways.
import { money, moneyFigure, type Currency } from '../../../electron/contract/money.ts';
import { replyWith } from '../../../electron/contract/refusal.ts';
import { readMoney } from '../../../electron/contract/typed-money.ts';
import SavedField from '../controls/SavedField.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';
import WhichAmountDialog from './WhichAmountDialog.vue';

const { currency, save } = defineProps<{
  label: string;
  amount: number | null;
  currency: Currency;
  save: (amount: number | null) => Promise<void>;
}>();

async function parseAndSave(typed: string): Promise<void> {
  if (!typed) return save(null);
  const reply = replyWith(() => readMoney(typed, currency));
  if (!reply.ok) return useNotice().refuse(reply.refusal.message);
  const [only = 0, other] = reply.value;
  if (other === undefined) return save(only);
  const choices = reply.value.map((amount) => ({
    words: money(amount, currency),
    take: () => save(amount),
  }));
  useDialogs().open(WhichAmountDialog, { typed, choices });
}
</script>

<template>
  <SavedField
    :label
    inputmode="decimal"
    :stored="amount === null ? '' : moneyFigure(amount, currency)"
    :save="parseAndSave"
  />
</template>
