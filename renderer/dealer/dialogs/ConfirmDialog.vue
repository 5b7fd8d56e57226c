<script setup lang="ts">
import type { Press } from '../../../electron/contract/commands.ts';
import BigButton from '../controls/BigButton.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSubmission } from '../controls/submission.ts';
import { useDialogs } from '../stores/dialogs.ts';
import DialogFrame from './DialogFrame.vue';

defineProps<{
  title: string;
  detail: string;
  yes: string;
  no: string;
  press: Press;
  /** Enter means no. */
  grave?: boolean;
}>();
const dialogs = useDialogs();
const { refusal, submit } = useSubmission(dialogs.close);
</script>

<template>
  <DialogFrame :title :detail>
    <RefusalLine :message="refusal" />
    <div class="answers">
      <BigButton :label="no" :data-first="grave || undefined" @click="dialogs.close" />
      <BigButton
        :label="yes"
        :look="grave ? 'claret' : 'brass'"
        :data-first="!grave || undefined"
        @click="submit(press)"
      />
    </div>
  </DialogFrame>
</template>

<style scoped>
.answers {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.6rem;
}
</style>
