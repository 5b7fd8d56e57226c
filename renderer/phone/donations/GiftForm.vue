<script setup lang="ts">
import { computed, onMounted, ref, shallowRef, useTemplateRef } from 'vue';
import type { Offer } from '../../../electron/contract/donations/cause.ts';
import { money } from '../../ui/formats.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import { m } from '../../ui/messages.ts';
import { CALLS } from './calls.ts';
import RequestStatus from './RequestStatus.vue';
import { readGift, type TypedGift } from './typed-gift.ts';
import { giftTroubleWords } from './words.ts';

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
      {{
        sums.length > 1
          ? m.phone_cashier_which_amount()
          : m.phone_cashier_is_that_right({ sum: sums.join() })
      }}
    </p>
    <button
      v-for="(amount, at) in doubtful"
      :key="amount"
      class="button main"
      @click="$event.detail < 2 && pledge(amount)"
    >
      {{ m.phone_cashier_pledge_sum({ sum: sums[at] ?? '' }) }}
    </button>
    <button class="button" @click="read = null">{{ m.phone_cashier_change_amount() }}</button>
  </template>
  <template v-else>
    <MessageLine
      v-if="read && 'trouble' in read"
      :message="{ tone: 'trouble', lead: giftTroubleWords(read.trouble, offer.currency) }"
    />
    <RequestStatus v-else wish="gift" />
    <form v-if="!isOpen" class="stack" @submit.prevent="submit">
      <p>{{ m.phone_cashier_gift_help() }}</p>
      <input
        ref="field"
        v-model="text"
        class="field"
        inputmode="decimal"
        maxlength="30"
        autocomplete="off"
        enterkeyhint="go"
        :aria-label="m.phone_cashier_amount(offer.currency)"
        :placeholder="m.phone_cashier_amount(offer.currency)"
        @input="read = null"
      />
      <button class="button main" :disabled="isSending">{{ m.phone_cashier_pledge() }}</button>
    </form>
  </template>
</template>
