<script setup lang="ts">
import { ref } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import BigButton from '../controls/BigButton.vue';
import NumberPad from '../controls/NumberPad.vue';
import { useDialogSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import { parseAmount } from '../../ui/typed-amount.ts';
import DialogFrame from './DialogFrame.vue';

defineProps<{
  title: string;
  detail: string;
  verb: string;
  shortcuts: readonly { label: string; amount: number }[];
  actionFor: (amount: number) => Action;
}>();

const typed = ref('');
const { refusal, submit } = useDialogSubmission();
</script>

<template>
  <DialogFrame :refusal :title :detail :width="36">
    <form @submit.prevent="submit(actionFor(parseAmount(typed)))">
      <TextField
        v-model="typed"
        label="Chips"
        hide-label
        placeholder="How many chips?"
        inputmode="none"
        data-first
      />
      <NumberPad v-model="typed" />
      <div class="side flex-column">
        <BigButton
          v-for="{ label, amount } in shortcuts"
          :key="label"
          :label="figure(amount)"
          :note="label"
          @click="submit(actionFor(amount))"
        />
        <BigButton class="at-foot" type="submit" look="brass" :label="verb" />
      </div>
    </form>
  </DialogFrame>
</template>

<style scoped>
form {
  --field-height: 3.6rem;
  --field-text: 1.9rem;
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: 0.8rem;
}
form > :first-child {
  grid-column: 1 / -1;
}
.side {
  --button-text: 1.45rem;
  gap: 0.4rem;
  min-width: 0;
}
</style>
