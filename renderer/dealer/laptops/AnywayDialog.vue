<script setup lang="ts">
import DialogFrame from '../dialogs/DialogFrame.vue';
import TwoAnswers from '../dialogs/TwoAnswers.vue';
import type { AnywayPrompt } from '../stores/anyway.ts';

defineProps<{ prompt: AnywayPrompt }>();
</script>

<template>
  <DialogFrame
    title="Another laptop has their chips"
    :detail="prompt.why"
    :width="38"
    :close="() => prompt.answer(false)"
  >
    <TwoAnswers
      :yes="prompt.seats ? 'Seat anyway' : 'Do it anyway'"
      no="Wait"
      grave
      @yes="prompt.answer(true)"
      @no="prompt.answer(false)"
    />
  </DialogFrame>
</template>
