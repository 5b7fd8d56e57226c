<script setup lang="ts">
import type { Action } from '../../../electron/contract/requests.ts';
import { useSubmission } from '../controls/submission.ts';
import { useDialogs } from '../stores/dialogs.ts';
import DialogFrame from './DialogFrame.vue';
import TwoAnswers from './TwoAnswers.vue';

const { done } = defineProps<{
  title: string;
  detail: string;
  yes: string;
  no: string;
  action: Action;
  grave?: boolean;
  done?: () => void;
}>();
const dialogs = useDialogs();
const { refusal, submit } = useSubmission(() => {
  dialogs.close();
  done?.();
});
</script>

<template>
  <DialogFrame :refusal :title :detail>
    <TwoAnswers :yes :no :grave @yes="submit(action)" @no="dialogs.close" />
  </DialogFrame>
</template>
