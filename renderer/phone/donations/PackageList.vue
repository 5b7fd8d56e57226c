<script setup lang="ts">
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import type { Offer } from '../../../electron/contract/donations/cause.ts';
import { money } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { CALLS } from './calls.ts';
import RequestStatus from './RequestStatus.vue';
import { boughtWords } from './words.ts';

defineProps<{ offer: Offer; own: OwnView }>();

const { isOpen, isSending, ask } = CALLS.package;
</script>

<template>
  <RequestStatus wish="package" />
  <template v-if="!isOpen && offer.packages.length > 0">
    <p v-if="own.bar === 'cashed-out' || own.bar === 'overdrawn'">
      {{ m.phone_refusal({ why: own.bar }) }}
    </p>
    <template v-else>
      <p v-if="!isSending">{{ m.phone_cashier_tap_package() }}</p>
      <div class="stack packages" role="group" :aria-label="m.phone_cashier_packages()">
        <button
          v-for="(each, place) in offer.packages"
          :key="place"
          class="button"
          :disabled="isSending"
          @click="$event.detail < 2 && ask(each.amount)"
        >
          <b :class="{ 'brass-text': !isSending }">{{ money(each.amount, offer.currency) }}</b>
          <span>{{ boughtWords(each) }}</span>
        </button>
      </div>
    </template>
  </template>
</template>

<style scoped>
.packages {
  gap: 0.4em;
}
.button {
  flex-flow: row wrap;
  justify-content: space-between;
  gap: 0 0.7em;
  text-align: left;
}
.button:enabled {
  background: var(--felt);
}
b {
  font-size: 1.45em;
}
span {
  font-weight: 500;
}
</style>
