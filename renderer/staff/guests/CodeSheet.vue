<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { inFours, privateAddress } from '../../../electron/contract/crowd/codes.ts';
import type { GuestCode } from '../../../electron/contract/crowd/views.ts';
import type { StaffGuest } from '../../../electron/contract/staff/views.ts';
import QrCode from '../../ui/QrCode.vue';
import { ask, giveCode, isOn } from '../connection.ts';
import EntrySheet from '../entries/EntrySheet.vue';
import { GUESTS } from './words.ts';

const { guest } = defineProps<{ guest: StaffGuest }>();

const shown = shallowRef<GuestCode | null>(null);

async function fetchCode(): Promise<void> {
  if (!isOn.value || shown.value) return;
  await giveCode(guest.id);
  shown.value = (await ask({ type: 'guest-code', guest: guest.id })) ?? null;
}
watch(isOn, fetchCode, { immediate: true });
</script>

<template>
  <EntrySheet :heading="guest.name">
    <div class="code centred">
      <QrCode v-if="shown?.address" :text="privateAddress(shown.address, shown.code)" />
      <output class="brass-text" :aria-label="GUESTS.privateCode">{{
        shown && inFours(shown.code)
      }}</output>
      <p class="quiet small">{{ GUESTS.codeAdvice }}</p>
    </div>
  </EntrySheet>
</template>

<style scoped>
.code {
  gap: 0.4em;
  text-align: center;
}
svg {
  width: min(70vw, 46vh, 20em);
  border-radius: 0.5em;
}
output {
  font-size: min(1.7em, 9vw);
  font-weight: 700;
  letter-spacing: 0.05em;
}
</style>
