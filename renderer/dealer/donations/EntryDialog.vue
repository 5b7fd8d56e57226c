<script setup lang="ts">
// One donation: whether it has been paid, its note, and the way to reverse it.
import { Banknote, CreditCard, Undo2 } from '@lucide/vue';
import { computed, reactive } from 'vue';
import { money } from '../../../electron/contract/money.ts';
import {
  boughtWords,
  type DonationRow,
  type PaidBy,
} from '../../../electron/contract/views/donations.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { differences } from '../controls/differences.ts';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import TickBox from '../controls/TickBox.vue';
import { clockTime } from '../controls/times.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';
import ReverseDialog from './ReverseDialog.vue';
import { donorWords, stateWords } from './words.ts';

const { row } = defineProps<{ row: DonationRow }>();

const dialogs = useDialogs();
const { refusal, submit } = useSubmission();
const details = reactive({ named: row.named, note: row.note });
const changes = computed(() =>
  differences({ named: row.named, note: row.note }, { ...details, note: details.note.trim() }),
);
const isChanged = computed(() => Object.keys(changes.value).length > 0);

const save = async (): Promise<boolean> =>
  !isChanged.value ||
  submit({ type: 'describe-donation', donation: row.id, details: changes.value });

async function saveAndPay(way?: PaidBy | null): Promise<void> {
  if (!(await save())) return;
  if (way === undefined || (await submit({ type: 'pay-pledge', donation: row.id, way })))
    dialogs.close();
}

async function askToReverse(): Promise<void> {
  const reply = await useClient().ask({ type: 'reversal-doubts', donation: row.id });
  if (reply.ok) dialogs.open(ReverseDialog, { row, doubts: reply.value });
  else refusal.value = reply.refusal.message;
}
</script>

<template>
  <DialogFrame
    :refusal
    :title="`${money(row.amount, row.currency)} from ${row.donor ? donorWords(row) : 'nobody in particular'}`"
    :detail="[stateWords(row), boughtWords(row) || 'A gift', clockTime(row.at)].join(' · ')"
    :width="42"
  >
    <div v-if="row.way === 'pledge' && !row.reversed" class="equal-columns">
      <BigButton
        v-if="row.paidBy"
        label="It has not been paid after all"
        @click="saveAndPay(null)"
      />
      <template v-else>
        <BigButton look="brass" label="Paid in cash" :icon="Banknote" @click="saveAndPay('cash')" />
        <BigButton
          look="brass"
          label="Paid by card"
          :icon="CreditCard"
          @click="saveAndPay('card')"
        />
      </template>
    </div>
    <form class="one-column spaced" @submit.prevent="saveAndPay()">
      <TextField
        v-model="details.note"
        label="Note"
        placeholder="Such as a Gift Aid declaration"
        data-first
      />
      <TickBox v-if="row.donor" v-model="details.named" label="Thank by name"
        >May be thanked by name</TickBox
      >
      <div class="equal-columns">
        <BigButton
          label="Reverse"
          note="For a mistake"
          :icon="Undo2"
          :barred="row.reversed"
          @click="askToReverse"
        />
        <BigButton type="submit" look="brass" label="Save" :barred="!isChanged" />
      </div>
    </form>
  </DialogFrame>
</template>

<style scoped>
form {
  --field-text: 1.2rem;

  font-size: 1.15rem;
}
</style>
