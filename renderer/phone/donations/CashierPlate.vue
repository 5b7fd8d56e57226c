<script setup lang="ts">
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import type { Offer } from '../../../electron/contract/donations/cause.ts';
import { m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';
import FigurePlate from '../parts/FigurePlate.vue';
import { CALLS } from './calls.ts';
import PackageList from './PackageList.vue';
import RequestStatus from './RequestStatus.vue';
import { openSheet } from './sheet.ts';

defineProps<{ offer: Offer; own: OwnView }>();

const { isOpen: hasPledged } = CALLS.gift;
</script>

<template>
  <FigurePlate
    :name="m.phone_cashier_give()"
    :help="[
      m.phone_cashier_in_aid_of({ cause: isolateName(offer.title) }),
      m.phone_cashier_no_payment(),
    ]"
  >
    <PackageList :offer :own />
    <div class="gift stack">
      <RequestStatus wish="gift" />
      <button v-if="!hasPledged" class="button" @click="openSheet = 'gift'">
        {{ m.phone_cashier_gift() }}
      </button>
    </div>
  </FigurePlate>
</template>

<style scoped>
.gift {
  gap: 0.35em;
  margin-top: 0.3em;
  padding-top: 0.65em;
  border-top: 1px solid var(--hairline);
}
</style>
