<script setup lang="ts">
import { reactive } from 'vue';
import { counted, figure, signed } from '../../../electron/contract/figures.ts';
import type { Standing } from '../../../electron/contract/guests/standings.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { useDialogSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import { parseAmount } from '../../ui/typed-amount.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';

const WAYS = { give: 'Give chips', take: 'Take chips away' };

const { guest, dispute } = defineProps<{
  guest: Pick<Standing, 'id' | 'number' | 'name' | 'finalChips'>;
  dispute?: { id: string; round: string; isSpin: boolean; staked: number; net: number };
}>();
const form = reactive({
  way: 'give' as keyof typeof WAYS,
  amount: '',
  reason: dispute?.round ?? '',
});

const remedies = dispute
  ? [
      { words: 'Stake returned', change: -dispute.net },
      // A win at roulette has no one price.
      ...(dispute.isSpin ? [] : [{ words: 'Paid as a win', change: dispute.staked - dispute.net }]),
      { words: 'Counted as lost', change: -dispute.staked - dispute.net },
    ].filter(({ change }) => change !== 0)
  : [];

function fillIn({ words, change }: (typeof remedies)[number]): void {
  [form.way, form.amount] = [change > 0 ? 'give' : 'take', figure(Math.abs(change))];
  form.reason = `${dispute?.round}: ${words.toLowerCase()}`;
}
const { refusal, submit } = useDialogSubmission();

function save(): void {
  const terms = { ...form, guest: guest.id, amount: parseAmount(form.amount) };
  void submit(
    dispute ? { type: 'put-right', round: dispute.id, ...terms } : { type: 'adjust', ...terms },
  );
}
</script>

<template>
  <DialogFrame
    :refusal
    :title="dispute ? `Put it right for ${guest.name}` : `Adjust ${guest.name}’s chips`"
    :detail="`Guest ${guest.number} has ${counted(guest.finalChips, 'chip')}. ${dispute ? `This counts as won or lost ${dispute.isSpin ? 'on that spin' : 'in that round'}.` : 'This is not winnings: for a wrong payout, put its round right.'}`"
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
      <ChoiceRow v-model="form.way" label="Which way" :choices="WAYS" />
      <TextField v-model="form.amount" label="How many" inputmode="numeric" data-first />
      <TextField v-model="form.reason" label="Reason" placeholder="It goes on their statement" />
      <BigButton
        type="submit"
        look="brass"
        :label="form.way === 'give' ? 'Give the chips' : 'Take the chips'"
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
