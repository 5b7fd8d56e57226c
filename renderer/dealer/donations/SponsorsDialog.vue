<script setup lang="ts">
import { X } from '@lucide/vue';
import { ref } from 'vue';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';

const client = useClient();
const typed = ref('');
const { refusal, submit } = useSubmission();

const thank = (name: string, thanked: boolean): Promise<boolean> =>
  submit({ type: 'change-cause', cause: { sponsor: { name, thanked } } });

async function add(): Promise<void> {
  if (await thank(typed.value, true)) typed.value = '';
}
</script>

<template>
  <DialogFrame
    :refusal
    title="Sponsors to thank"
    detail="They are named on the projector and in the client’s report. They need not be guests, or have given on the night."
    :width="38"
  >
    <form class="field-and-button small-buttons" @submit.prevent="add">
      <TextField
        v-model="typed"
        label="A sponsor’s name"
        hide-label
        placeholder="A sponsor’s name"
        data-first
      />
      <BigButton type="submit" look="brass" label="Add" />
    </form>
    <ul class="tiles scrolls small-buttons">
      <li v-for="name in client.evening?.fundraising?.sponsors" :key="name">
        <div class="one-line item-title">{{ name }}</div>
        <BigButton
          look="quiet"
          :icon="X"
          :aria-label="`Remove ${name}`"
          @click="thank(name, false)"
        />
      </li>
    </ul>
  </DialogFrame>
</template>

<style scoped>
ul {
  max-height: 16rem;
}
</style>
