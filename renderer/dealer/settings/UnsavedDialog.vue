<script setup lang="ts">
import DialogFrame from '../dialogs/DialogFrame.vue';
import TwoAnswers from '../dialogs/TwoAnswers.vue';
import { useDialogs } from '../stores/dialogs.ts';

const { save, leave } = defineProps<{ save: () => Promise<boolean>; leave: () => void }>();
const dialogs = useDialogs();

async function answer(saving: boolean): Promise<void> {
  dialogs.close();
  if (!saving || (await save())) leave();
}
</script>

<template>
  <DialogFrame title="Save your changes?" detail="The table is still playing by the old settings.">
    <TwoAnswers yes="Save" no="Discard them" @yes="answer(true)" @no="answer(false)" />
  </DialogFrame>
</template>
