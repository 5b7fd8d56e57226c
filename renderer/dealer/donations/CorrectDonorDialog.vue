<script setup lang="ts">
import { ref } from 'vue';
import { boughtWords, type DonationRow } from '../../../electron/contract/donations/views.ts';
import type { Standing } from '../../../electron/contract/guests/standings.ts';
import { money } from '../../../electron/contract/money.ts';
import BigButton from '../controls/BigButton.vue';
import TextField from '../controls/TextField.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import GuestFinder from '../guests/GuestFinder.vue';
import { askToReverse } from './reversal.ts';

const { row } = defineProps<{ row: DonationRow }>();

const refusal = ref<string | null>(null);
const sponsor = ref('');

function takeGuest({ id, name }: Standing): boolean {
  void askToReverse(row, { guest: id, name });
  return true;
}

function takeSponsor(): void {
  const typed = sponsor.value.trim() || undefined;
  void askToReverse(row, { guest: null, sponsor: typed, name: typed ?? 'nobody' });
}
</script>

<template>
  <DialogFrame
    :refusal
    :title="`Who gave this ${money(row.amount, row.currency)}?`"
    :detail="`It was entered as from ${row.donor?.name ?? 'nobody in particular'}.`"
    :width="38"
  >
    <GuestFinder v-model:refusal="refusal" :take="takeGuest" :rows="4" />
    <!-- Chips and tickets need a guest to go to. -->
    <form
      v-if="!boughtWords(row)"
      class="field-and-button small-buttons"
      @submit.prevent="takeSponsor"
    >
      <TextField
        v-model="sponsor"
        label="Sponsor’s name"
        hide-label
        placeholder="Or a sponsor’s name"
      />
      <BigButton type="submit" :label="sponsor.trim() ? 'This sponsor' : 'Nobody in particular'" />
    </form>
  </DialogFrame>
</template>
