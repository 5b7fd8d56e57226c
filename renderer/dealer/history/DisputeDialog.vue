<script setup lang="ts">
import { figure, signed } from '../../../electron/contract/figures.ts';
import type { RoundStory } from '../../../electron/contract/history/views.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';
import AdjustDialog from './AdjustDialog.vue';

defineProps<{ id: string; round: string; stakes: RoundStory['stakes'] }>();
const dialogs = useDialogs();
</script>

<template>
  <DialogFrame
    :title="`${round}: whose chips are wrong?`"
    detail="The round stays as it was dealt. Their winnings are corrected."
  >
    <div class="picker">
      <ul>
        <li v-for="{ guest, staked, net } in stakes" :key="guest.id">
          <button
            @click="dialogs.open(AdjustDialog, { guest, dispute: { id, round, staked, net } })"
          >
            <b class="one-line">{{ guest.name }}</b>
            <span>{{ signed(net) }}</span>
            <span>Guest {{ guest.number }} staked {{ figure(staked) }}</span>
          </button>
        </li>
      </ul>
    </div>
  </DialogFrame>
</template>

<style scoped>
.picker {
  max-height: 27rem;
  padding: 0;
}
</style>
