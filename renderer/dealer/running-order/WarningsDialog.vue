<script setup lang="ts">
import type { Check } from '../../../electron/contract/running-order/views.ts';
import BigButton from '../controls/BigButton.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';
import CheckList from './CheckList.vue';

defineProps<{ step: string; warnings: readonly Check[]; goAhead: () => void }>();
const dialogs = useDialogs();
</script>

<template>
  <DialogFrame
    :title="`Before you ${step}`"
    detail="The room will see this, and it is hard to take back."
    :width="50"
  >
    <CheckList class="warnings" :checks="warnings" />
    <footer class="two-columns">
      <BigButton look="brass" label="Not yet" data-first @click="dialogs.close" />
      <BigButton
        label="Go ahead anyway"
        :barred="warnings.some(({ bars }) => bars) && 'After this round'"
        @click="goAhead"
      />
    </footer>
  </DialogFrame>
</template>

<style scoped>
.warnings {
  max-height: 22rem;
}
</style>
