<script setup lang="ts">
import { useDialogSubmission } from '../controls/submission.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import GuestFinder from '../guests/GuestFinder.vue';

defineProps<{ box: number }>();

const { refusal, submit } = useDialogSubmission();
</script>

<template>
  <DialogFrame
    :refusal
    :title="`Seat a guest at box ${box}`"
    detail="A new guest’s name, or a few letters or the number of a known one."
  >
    <GuestFinder
      v-model:refusal="refusal"
      at="table"
      :take="({ id }) => submit({ type: 'seat', box, guest: id })"
      :take-new="(name) => submit({ type: 'seat-walk-in', box, name })"
    />
  </DialogFrame>
</template>
