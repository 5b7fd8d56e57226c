<script setup lang="ts">
import { ref } from 'vue';
import { PIN_DIGITS } from '../../../electron/contract/limits.ts';
import BigButton from '../controls/BigButton.vue';
import { useDialogSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';

const newPin = ref('');
const again = ref('');
const { refusal, submit } = useDialogSubmission();

function save(): void {
  if (newPin.value === again.value) void submit({ type: 'set-pin', newPin: newPin.value });
  else refusal.value = 'The two do not match.';
}
</script>

<template>
  <DialogFrame
    :refusal
    title="Choose a PIN"
    :detail="`${PIN_DIGITS.fewest} to ${PIN_DIGITS.most} digits.`"
    :width="28"
  >
    <form class="roomy-form one-column" @submit.prevent="save">
      <TextField v-model="newPin" label="New PIN" type="password" inputmode="numeric" data-first />
      <TextField v-model="again" label="The same again" type="password" inputmode="numeric" />
      <BigButton type="submit" look="brass" label="Set the PIN" />
    </form>
  </DialogFrame>
</template>
