<script setup lang="ts">
import { useSubmission } from '../controls/submission.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import TwoAnswers from '../dialogs/TwoAnswers.vue';
import { useFeatures } from '../feature.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { listWords } from '../../ui/formats.ts';

/** With `goOn`, the doors are about to open, and do so whichever answer the host gives. */
const { goOn } = defineProps<{ goOn?: () => void }>();

const dialogs = useDialogs();
const featureRecords = useFeatures().flatMap(({ recordName }) => recordName ?? []);
const cleared = listWords(['hand', ...featureRecords, 'check-in', 'winner']);

function finish(): void {
  dialogs.close();
  goOn?.();
}

const { refusal, submit } = useSubmission(finish);
</script>

<template>
  <DialogFrame
    :refusal
    :title="goOn ? 'Was that a trial run?' : 'Clear the trial run?'"
    :detail="`Clearing it takes away every ${cleared} so far, on every laptop. The guests, their cards, the set-up and the laptops stay. A backup is made first.`"
  >
    <TwoAnswers
      yes="Clear the trial run"
      no="Keep it all"
      grave
      @yes="submit({ type: 'clear-trial' })"
      @no="finish"
    />
  </DialogFrame>
</template>
