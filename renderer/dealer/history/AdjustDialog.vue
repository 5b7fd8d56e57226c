<script setup lang="ts">
import { ref } from 'vue';
import { counted, figure, signed } from '../../../electron/contract/figures.ts';
import type { Standing } from '../../../electron/contract/guests/standings.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { useDialogSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import { parseAmount } from '../controls/typed-amount.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';

const WAYS = { give: 'Give chips', take: 'Take chips away' };

const { guest, dispute } = defineProps<{
  guest: Pick<Standing, 'id' | 'number' | 'name' | 'finalChips'>;
  dispute?: { id: string; round: string; staked: number; net: number };
}>();
const way = ref<'give' | 'take'>('give');
const amount = ref('');
const reason = ref('');

const remedies = dispute
  ? [
      { words: 'Stake returned', change: -dispute.net },
      { words: 'Paid as a win', change: dispute.staked - dispute.net },
      { words: 'Counted as lost', change: -dispute.staked - dispute.net },
    ].filter(({ change }) => change !== 0)
  : [];

function fillIn({ words, change }: (typeof remedies)[number]): void {
  [way.value, amount.value] = [change > 0 ? 'give' : 'take', figure(Math.abs(change))];
  reason.value = `${dispute?.round}: ${words.toLowerCase()}`;
}
if (dispute) reason.value = dispute.round;
const { refusal, submit } = useDialogSubmission();

function save(): void {
  const terms = {
    guest: guest.id,
    way: way.value,
    amount: parseAmount(amount.value),
    reason: reason.value,
  };
  void submit(
    dispute ? { type: 'put-right', round: dispute.id, ...terms } : { type: 'adjust', ...terms },
  );
}
</script>

<template>
  <DialogFrame
    :refusal
    :title="dispute ? `Put it right for ${guest.name}` : `Adjust ${guest.name}’s chips`"
    :detail="`Guest ${guest.number} has ${counted(guest.finalChips, 'chip')}. ${dispute ? 'This counts as won or lost in that round.' : 'This is not winnings: for a wrong payout, put its round right.'}`"
  >
    <form class="roomy-form one-column" @submit.prevent="save">
      <div v-if="remedies.length > 0" class="remedies equal-columns">
        <BigButton
          v-for="remedy in remedies"
          :key="remedy.words"
          :label="remedy.words"
          :note="signed(remedy.change)"
          @click="fillIn(remedy)"
        />
      </div>
      <ChoiceRow v-model="way" label="Which way" :choices="WAYS" />
      <TextField v-model="amount" label="How many" inputmode="numeric" data-first />
      <TextField v-model="reason" label="Reason" placeholder="It goes on their statement" />
      <BigButton
        type="submit"
        look="brass"
        :label="way === 'give' ? 'Give the chips' : 'Take the chips'"
      />
    </form>
  </DialogFrame>
</template>

<style scoped>
.remedies {
  --button-text: 1.1rem;
  --button-padding: 0.3rem;
}
</style>
