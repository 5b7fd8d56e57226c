<script setup lang="ts">
import type { Cause } from '../../../electron/contract/donations/cause.ts';
import type { RequestRow } from '../../../electron/contract/donation-requests/views.ts';
import { money } from '../../../electron/contract/money.ts';
import BigButton from '../controls/BigButton.vue';
import { useDialogSubmission } from '../controls/submission.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';
import DonationPad from './DonationPad.vue';
import { takerWords, whereWords } from './request-words.ts';

defineProps<{ cause: Cause; request: RequestRow }>();

const { refusal, submit } = useDialogSubmission();

function finish(words: string): void {
  useDialogs().close();
  useNotice().confirm(words);
}
</script>

<template>
  <DialogFrame
    :refusal
    :title="`${request.guest.name} ${request.wish === 'gift' ? 'would give' : 'asks for'} ${money(request.amount, cause.currency)}`"
    :detail="`${whereWords(request)}. ${takerWords(request)}. Record it once you have the money.`"
    :width="60"
  >
    <div class="request">
      <DonationPad :cause :giver="request.guest" :request @done="finish" />
      <div class="flex-column spaced">
        <BigButton
          :label="request.takenBy ? 'Let it go' : 'I am going'"
          :note="request.takenBy ? 'Any cashier may take it' : 'No other cashier will'"
          @click="submit({ type: 'take-request', request: request.id, taken: !request.takenBy })"
        />
        <BigButton
          label="Drop it"
          note="Nothing is recorded"
          @click="submit({ type: 'drop-request', request: request.id })"
        />
      </div>
    </div>
  </DialogFrame>
</template>

<style scoped>
.request {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 12.5rem;
  gap: 1rem;
}
.request > :last-child {
  padding-left: 1rem;
  border-left: 1px solid var(--brass-faint);
}
</style>
