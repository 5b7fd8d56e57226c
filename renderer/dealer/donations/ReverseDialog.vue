<script setup lang="ts">
import { ref } from 'vue';
import {
  boughtWords,
  type DonationRow,
  type ReversalDoubts,
} from '../../../electron/contract/donations/views.ts';
import { counted, figure } from '../../../electron/contract/figures.ts';
import { money } from '../../../electron/contract/money.ts';
import CaptionedChoice from '../controls/CaptionedChoice.vue';
import { useSubmission } from '../controls/submission.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import TwoAnswers from '../dialogs/TwoAnswers.vue';
import { useDialogs } from '../stores/dialogs.ts';
import type { RightDonor } from './right-donor.ts';
import { donorWords } from './words.ts';
import { listWords } from '../../ui/formats.ts';

const { row, doubts, right } = defineProps<{
  row: DonationRow;
  doubts: ReversalDoubts;
  /** Given the right donor, the dialog moves the donation to them and does not reverse it. */
  right?: RightDonor;
}>();

const { chipsLeft, prizes: won } = doubts;
const name = donorWords(row);
const CHIPS = {
  'take-the-rest': chipsLeft ? `Take back the ${figure(chipsLeft)}` : 'Nothing to take back',
  keep: 'Let them keep the chips',
};
const PRIZES = { 'draw-again': 'Draw it again', keep: 'Let them keep it' };

const dialogs = useDialogs();
const { refusal, submit } = useSubmission(dialogs.close);
const chips = ref<keyof typeof CHIPS | undefined>(chipsLeft === 0 ? 'take-the-rest' : undefined);
const prizes = ref<keyof typeof PRIZES>();
const returnedWords = boughtWords({ ...row, chips: chipsLeft === null ? row.chips : 0 });
const amount = money(row.amount, row.currency);
const returnClause = returnedWords && `, and ${name} gives back ${returnedWords}`;
const words = right
  ? {
      title: `Make this ${amount} ${right.name}’s?`,
      detail: boughtWords(row)
        ? `${right.name} gets ${boughtWords(row)}${returnClause}. The money stays where it is.`
        : 'The money stays where it is.',
      yes: 'Correct it',
    }
  : {
      title: `Reverse this ${amount}?`,
      detail: `It leaves the total${returnClause}. Both lines stay on the treasurer’s list.`,
      yes: 'Reverse it',
    };

function confirm(): void {
  const terms = { donation: row.id, chips: chips.value, prizes: prizes.value };
  void submit(
    right
      ? { type: 'correct-donor', guest: right.guest, sponsor: right.sponsor, ...terms }
      : { type: 'reverse-donation', ...terms },
  );
}
</script>

<template>
  <DialogFrame :refusal :title="words.title" :detail="words.detail" :width="42">
    <p v-if="chipsLeft === 0" class="doubt">
      {{ name }} has spent the {{ counted(row.chips, 'chip') }} that it bought, so none go back.
    </p>
    <CaptionedChoice
      v-else-if="chipsLeft !== null"
      v-model="chips"
      class="doubt"
      label="The chips"
      :caption="`It bought ${counted(row.chips, 'chip')}, and ${name} has only ${figure(chipsLeft)} in hand.`"
      :choices="CHIPS"
    />
    <CaptionedChoice
      v-if="won.length > 0"
      v-model="prizes"
      class="doubt"
      label="The prize"
      :caption="`${name} has won ${listWords(won)} in the raffle, perhaps with one of these tickets.`"
      :choices="PRIZES"
    />
    <TwoAnswers :yes="words.yes" no="Keep it" grave @yes="confirm" @no="dialogs.close" />
  </DialogFrame>
</template>

<style scoped>
.doubt {
  font-size: 1.15rem;
  overflow-wrap: anywhere;
}
</style>
