<script setup lang="ts">
import { computed, ref } from 'vue';
import {
  PAID_BY,
  paidWords,
  type DonationRow,
  type PaidBy,
} from '../../../electron/contract/donations/views.ts';
import { sentenceCase } from '../../../electron/contract/figures.ts';
import { money, moneyFigure } from '../../../electron/contract/money.ts';
import { replyWith } from '../../../electron/contract/refusal.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import { readMoney } from '../../../electron/contract/typed-money.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import TextField from '../controls/TextField.vue';
import { formatTime } from '../controls/times.ts';

const { row, evening, send } = defineProps<{
  row: DonationRow;
  /** The evening's id is given only if it is closed. */
  evening?: string;
  send: (action: Action) => Promise<void>;
}>();
const emit = defineEmits<{ refused: [why: string] }>();

const typed = ref(moneyFigure(Math.max(0, row.owed), row.currency));
const isLate = computed(() => Boolean(evening ?? useClient().evening?.fundraising?.isCounted));

function pay(way: PaidBy): void {
  const parsed = replyWith(() => readMoney(typed.value, row.currency));
  if (!parsed.ok) return emit('refused', parsed.refusal.message);
  const [amount = 0, other] = parsed.value;
  if (other !== undefined) {
    const [one, two] = parsed.value.map((each) => moneyFigure(each, row.currency));
    return emit('refused', `That could be two amounts. Type ${one} or ${two}.`);
  }
  void send({ type: 'pay-pledge', evening, donation: row.id, way, amount });
}
</script>

<template>
  <ul v-if="row.payments.length > 0" class="scrolls" aria-label="Payments">
    <li v-for="{ id, at, way, amount } in row.payments" :key="id" class="spread-row spaced">
      <p>
        <b>{{ money(amount, row.currency) }}</b> {{ paidWords(way) }}
        <small class="quiet">{{ formatTime(at) }}</small>
      </p>
      <BigButton
        label="Not paid after all"
        @click="send({ type: 'take-back-payment', evening, donation: row.id, payment: id })"
      />
    </li>
  </ul>
  <div v-if="row.owed > 0" class="pay" role="group" aria-label="Record a payment">
    <p class="caption across">
      Paid now, all or part{{ isLate ? '. It goes to the treasurer, and into no cash box' : '' }}
    </p>
    <TextField v-model="typed" label="Paid now" hide-label inputmode="decimal" />
    <BigButton
      v-for="way in PAID_BY"
      :key="way"
      look="brass"
      :label="sentenceCase(paidWords(way))"
      @click="pay(way)"
    />
  </div>
</template>

<style scoped>
ul {
  --button-height: 2.3rem;
  --button-text: 1.05rem;
  max-height: 5.2rem;
  font-size: 1.15rem;
}

li {
  margin-bottom: 0.3rem;
}

.pay {
  --button-height: 3.4rem;
  --button-text: 1.2rem;
  --button-padding: 0.4rem;
  --field-height: 3.4rem;
  display: grid;
  grid-template-columns: 8rem 1fr 1fr 1.4fr 1fr;
  gap: 0 0.5rem;
  font-size: 1.05rem;
}
</style>
