<script setup lang="ts">
import type { Cause } from '../../../electron/contract/donations/cause.ts';
import BigButton from '../controls/BigButton.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import type { NamedGuest } from '../feature.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';
import DonationPad from './DonationPad.vue';

defineProps<{
  cause: Cause;
  giver: NamedGuest;
  packageIndex?: number;
  after?: () => void;
  topUp?: () => void;
}>();
const dialogs = useDialogs();

function finish(words: string): void {
  dialogs.close();
  useNotice().confirm(words);
}
</script>

<template>
  <DialogFrame
    :title="`A donation from ${giver.name}`"
    :detail="`Guest ${giver.number}, for ${cause.title}.`"
    :width="46"
    :focus-after="after"
  >
    <DonationPad :cause :giver :package-index @done="finish" />
    <BigButton
      v-if="topUp"
      class="free small-buttons"
      look="quiet"
      label="Top up for free"
      @click="topUp"
    />
  </DialogFrame>
</template>

<style scoped>
.free {
  position: absolute;
  top: 3.5rem;
  right: 1.5rem;
  height: 2.5rem;
  border-color: var(--brass-faint);
}
</style>
