<script setup lang="ts">
import { computed, onMounted, ref, shallowRef, useTemplateRef } from 'vue';
import type { Offer } from '../../../electron/contract/donations/cause.ts';
import { money } from '../../../electron/contract/money.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import { CALLS } from './calls.ts';
import RequestStatus from './RequestStatus.vue';
import { readGift, type TypedGift } from './typed-gift.ts';
import { CASHIER } from './words.ts';

const { offer } = defineProps<{ offer: Offer }>();

const { isOpen, isSending, ask } = CALLS.gift;
const text = ref('');
const read = shallowRef<TypedGift | null>(null);
const field = useTemplateRef('field');
const doubtful = computed(() =>
  read.value && 'doubtful' in read.value ? read.value.doubtful : [],
);
const sums = computed(() => doubtful.value.map((amount) => money(amount, offer.currency)));

async function pledge(amount: number): Promise<void> {
  read.value = null;
  if (await ask(amount)) text.value = '';
}

function submit(): void {
  if (isSending.value) return;
  read.value = readGift(text.value, offer);
  if ('amount' in read.value) void pledge(read.value.amount);
}
onMounted(() => field.value?.focus());
</script>

<template>
  <template v-if="doubtful.length > 0">
    <p role="alert">
      {{ sums.length > 1 ? CASHIER.whichAmount : CASHIER.isThatRight(sums.join()) }}
    </p>
    <button
      v-for="(amount, at) in doubtful"
      :key="amount"
      class="button main"
      @click="$event.detail < 2 && pledge(amount)"
    >
      {{ CASHIER.pledgeSum(sums[at] ?? '') }}
    </button>
    <button class="button" @click="read = null">{{ CASHIER.changeAmount }}</button>
  </template>
  <template v-else>
    <MessageLine
      v-if="read && 'trouble' in read"
      :message="{ tone: 'trouble', lead: read.trouble }"
    />
    <RequestStatus v-else wish="gift" />
    <form v-if="!isOpen" class="stack" @submit.prevent="submit">
      <p>{{ CASHIER.giftHelp }}</p>
      <input
        ref="field"
        v-model="text"
        class="field"
        inputmode="decimal"
        maxlength="30"
        autocomplete="off"
        enterkeyhint="go"
        :aria-label="CASHIER.amount(offer.currency.code)"
        :placeholder="CASHIER.amount(offer.currency.code)"
        @input="read = null"
      />
      <button class="button main" :disabled="isSending">{{ CASHIER.pledge }}</button>
    </form>
  </template>
</template>
