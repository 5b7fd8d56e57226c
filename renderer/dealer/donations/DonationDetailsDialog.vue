<script setup lang="ts">
import { ArrowLeftRight, Undo2, UserPen } from '@lucide/vue';
import { computed, reactive } from 'vue';
import { boughtWords, type DonationRow } from '../../../electron/contract/donations/views.ts';
import { money } from '../../../electron/contract/money.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import BigButton from '../controls/BigButton.vue';
import { pickChanges } from '../controls/changed-fields.ts';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import TickBox from '../controls/TickBox.vue';
import { formatTime } from '../controls/times.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';
import type { ClosedEvening } from './closed-evening.ts';
import CorrectDonorDialog from './CorrectDonorDialog.vue';
import CorrectWayDialog from './CorrectWayDialog.vue';
import PledgePayments from './PledgePayments.vue';
import { askToReverse } from './reversal.ts';
import { donorWords, stateWords } from './words.ts';

const { row, closed } = defineProps<{ row: DonationRow; closed?: ClosedEvening }>();

const dialogs = useDialogs();
const close = closed?.showList ?? dialogs.close;
const { refusal, submit } = useSubmission();
const details = reactive({ named: row.named, note: row.note });
const changes = computed(() =>
  pickChanges({ named: row.named, note: row.note }, { ...details, note: details.note.trim() }),
);
const isChanged = computed(() => Object.keys(changes.value).length > 0);

/** Whatever has been typed or ticked is saved first, whichever button is pressed. */
const save = async (): Promise<boolean> =>
  !isChanged.value ||
  submit({
    type: 'describe-donation',
    evening: closed?.id,
    donation: row.id,
    details: changes.value,
  });

async function saveAndSend(action?: Action): Promise<void> {
  if ((await save()) && (!action || (await submit(action)))) close();
}

async function saveAnd(then: (row: DonationRow) => unknown): Promise<void> {
  if (await save()) await then(row);
}
</script>

<template>
  <DialogFrame
    :refusal
    :title="`${money(row.amount, row.currency)} from ${row.donor ? donorWords(row) : 'nobody in particular'}`"
    :detail="[stateWords(row), boughtWords(row) || 'A gift', formatTime(row.at)].join(' · ')"
    :width="46"
    :close
  >
    <PledgePayments
      v-if="!row.reversed"
      :row
      :evening="closed?.id"
      :send="saveAndSend"
      @refused="refusal = $event"
    />
    <form class="field-and-button" @submit.prevent="saveAndSend()">
      <TextField
        v-model="details.note"
        label="Note"
        hide-label
        placeholder="A note, such as a Gift Aid declaration"
        data-first
      />
      <BigButton
        class="save small-buttons"
        type="submit"
        look="brass"
        label="Save"
        :barred="!isChanged"
      />
      <TickBox v-if="row.donor" v-model="details.named" class="across" label="Thank by name"
        ><span class="one-line"
          >{{ row.donor.name }} may be thanked by name, for any donation</span
        ></TickBox
      >
    </form>
    <div
      v-if="!closed && !row.reversed"
      class="equal-columns small-buttons"
      role="group"
      aria-label="For a mistake"
    >
      <BigButton
        label="Paid another way"
        :icon="ArrowLeftRight"
        @click="saveAnd(() => dialogs.open(CorrectWayDialog, { row }))"
      />
      <BigButton
        label="From somebody else"
        :icon="UserPen"
        @click="saveAnd(() => dialogs.open(CorrectDonorDialog, { row }))"
      />
      <BigButton label="Reverse" :icon="Undo2" @click="saveAnd(askToReverse)" />
    </div>
  </DialogFrame>
</template>

<style scoped>
form {
  --field-text: 1.2rem;
  font-size: 1.15rem;
}

.save {
  width: 7rem;
}
</style>
