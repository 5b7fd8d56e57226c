<script setup lang="ts">
import BigButton from '../controls/BigButton.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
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
    <div class="answers">
      <BigButton label="Discard them" @click="answer(false)" />
      <BigButton label="Save" look="brass" data-first @click="answer(true)" />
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
