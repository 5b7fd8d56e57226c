<script setup lang="ts">
import { KeyRound } from '@lucide/vue';
import { ref } from 'vue';
import BigButton from '../controls/BigButton.vue';
import NumberPad from '../controls/NumberPad.vue';
import TextField from '../controls/TextField.vue';
import type { PinPrompt } from '../stores/pin.ts';
import DialogFrame from './DialogFrame.vue';

const { prompt } = defineProps<{ prompt: PinPrompt }>();
const typed = ref('');
const refusal = ref<string | null>(null);

async function attempt(): Promise<void> {
  // The field is emptied at once, so that a second Enter is neither a repeat nor a miss.
  const pin = typed.value;
  typed.value = '';
  if (pin) refusal.value = await prompt.attempt(pin);
}
</script>

<template>
  <DialogFrame
    title="The host’s PIN"
    detail="Only the host may do that."
    :refusal
    :width="26"
    :close="prompt.cancel"
  >
    <form class="one-column spaced" @submit.prevent="attempt">
      <TextField
        v-model="typed"
        label="PIN"
        hide-label
        type="password"
        inputmode="none"
        :icon="KeyRound"
        data-first
      />
      <NumberPad v-model="typed" />
      <BigButton type="submit" look="brass" label="Go ahead" />
    </form>
  </DialogFrame>
</template>

<style scoped>
form {
  --field-text: 1.9rem;
}
</style>
