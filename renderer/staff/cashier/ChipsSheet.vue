<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import type { Entry } from '../../../electron/contract/cashier/doubts.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import type { StaffGuest } from '../../../electron/contract/staff/views.ts';
import { ENTRIES, questionAbout, type EntryQuestion } from '../../ui/cashier-entries.ts';
import { parseAmount } from '../../ui/typed-amount.ts';
import { ask, canEnter, rest } from '../connection.ts';
import EntrySheet from '../entries/EntrySheet.vue';
import AmountField from './AmountField.vue';
import { CASHIER } from './words.ts';

const { guest, startingChips } = defineProps<{
  guest: StaffGuest;
  entries: readonly Entry[];
  startingChips: number;
}>();
const emit = defineEmits<{ entry: [action: Action & { guest: string }, words: string] }>();

const typed = ref('');
const problem = ref<string | null>(null);
const isAsking = ref(false);
const doubted = shallowRef<{ entry: Entry; amount: number; question: EntryQuestion } | null>(null);
const canPress = computed(() => canEnter.value && !isAsking.value);
watch(typed, () => (problem.value = null));
watch(doubted, rest);

function send(entry: Entry, amount: number): void {
  const words = CASHIER.entered(guest.name, entry, amount);
  emit('entry', { type: entry, guest: guest.id, amount }, words);
}

/** The account is asked for afresh, since the guest may have played since the sheet was opened. */
async function press(entry: Entry): Promise<void> {
  const amount = entry === 'cash-out' && !typed.value.trim() ? 0 : parseAmount(typed.value);
  if (!Number.isSafeInteger(amount)) return void (problem.value = CASHIER.wholeNumber);
  [isAsking.value, problem.value] = [true, null];
  const isCount = entry === 'final-count' || entry === 'cash-out';
  const [found, replaced] = await Promise.all([
    ask({ type: 'staff-guest', guest: guest.id }),
    isCount ? ask({ type: 'replaced-count', guest: guest.id, entry, amount }) : null,
  ]);
  isAsking.value = false;
  if (found === undefined || replaced === undefined) return void (problem.value = CASHIER.noAnswer);
  const { held: balance = 0, away = 0 } = found?.guest.chips ?? {};
  const account = { name: guest.name, balance, away, startingChips, replaced };
  const question = questionAbout(entry, amount, account);
  if (question) doubted.value = { entry, amount, question };
  else send(entry, amount);
}
</script>

<template>
  <EntrySheet :heading="doubted?.question.title ?? guest.name" :problem>
    <template v-if="doubted">
      <p>{{ doubted.question.detail }}</p>
      <div class="side-by-side">
        <button class="button" @click="doubted = null">{{ CASHIER.goBack }}</button>
        <button
          class="button main"
          :disabled="!canPress"
          @click="send(doubted.entry, doubted.amount)"
        >
          {{ doubted.question.yes }}
        </button>
      </div>
    </template>
    <template v-else>
      <p v-if="guest.chips" class="quiet">{{ CASHIER.holds(guest.chips) }}</p>
      <AmountField v-model="typed" :label="CASHIER.howMany" inputmode="numeric" />
      <div v-for="row in [entries.slice(0, 2), entries.slice(2)]" :key="row[0]" class="buttons">
        <button
          v-for="entry in row"
          :key="entry"
          class="button"
          :class="{ 'main large': entries.length === 1 }"
          :disabled="!canPress"
          @click="press(entry)"
        >
          {{ ENTRIES[entry].label }}
          <small v-if="entries.length > 1">{{ ENTRIES[entry].note }}</small>
        </button>
      </div>
    </template>
  </EntrySheet>
</template>
