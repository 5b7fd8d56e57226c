<script setup lang="ts">
import {
  WAY_NAMES,
  WAYS_TO_PAY,
  type DonationRow,
} from '../../../electron/contract/donations/views.ts';
import { money } from '../../../electron/contract/money.ts';
import BigButton from '../controls/BigButton.vue';
import { useDialogSubmission } from '../controls/submission.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { WAY_ICONS } from './way-icons.ts';

defineProps<{ row: DonationRow }>();

const { refusal, submit } = useDialogSubmission();
</script>

<template>
  <DialogFrame
    :refusal
    :title="`How was this ${money(row.amount, row.currency)} paid?`"
    :detail="`It was entered as ${WAY_NAMES[row.way].toLowerCase()}. Only the money moves: chips and tickets stay as they are.`"
  >
    <div class="two-columns">
      <BigButton
        v-for="way in WAYS_TO_PAY.filter((each) => each !== row.way)"
        :key="way"
        :label="WAY_NAMES[way]"
        :icon="WAY_ICONS[way]"
        @click="submit({ type: 'correct-way', donation: row.id, way })"
      />
    </div>
  </DialogFrame>
</template>
