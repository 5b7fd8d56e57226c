<script setup lang="ts">
import { ArrowLeftRight, Coins, LogOut, Pencil } from '@lucide/vue';
import { counted } from '../../../electron/contract/figures.ts';
import type { SeatedGuest } from '../../../electron/contract/table/felt-view.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { useSubmission } from '../controls/submission.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import RenameDialog from '../dialogs/RenameDialog.vue';
import { useFeatures } from '../feature.ts';
import { askForChips } from '../guests/top-up.ts';
import { useDialogs } from '../stores/dialogs.ts';
import type { TableEvening } from './table-evening.ts';

const { evening, guest } = defineProps<{
  box: number;
  guest: SeatedGuest;
  evening: TableEvening;
}>();
const dialogs = useDialogs();
const features = useFeatures();
const { refusal, submit } = useSubmission(dialogs.close);
const isInPlay = (number: number): boolean => evening.controls.boxes[number - 1]?.inPlay ?? false;

/** The table may add a team or a number to a name, so the guest's own name is asked for. */
async function rename(): Promise<void> {
  const reply = await useClient().ask({ type: 'party', guest: guest.id });
  const listed = reply.ok && reply.value.find(({ id }) => id === guest.id);
  if (!listed) return;
  dialogs.open(RenameDialog, {
    name: listed.name,
    detail: `Guest ${listed.number} keeps their number and their chips.`,
    actionFor: (name) => ({ type: 'edit-guest', guest: listed.id, changes: { name } }),
    tall: true,
  });
}
</script>

<template>
  <DialogFrame
    :refusal
    :title="guest.name"
    :detail="`Guest ${guest.number}, at box ${box}, has ${counted(guest.chips, 'chip')} in hand.`"
    :width="evening.controls.queue ? 52 : 42"
  >
    <div class="equal-columns">
      <BigButton
        label="Top up"
        look="brass"
        :icon="Coins"
        data-first
        @click="askForChips(guest, evening, features)"
      />
      <BigButton label="Rename" :icon="Pencil" @click="rename" />
      <BigButton
        label="Leave the box"
        note="Keeps their chips"
        :icon="LogOut"
        :barred="isInPlay(box) && 'After this round'"
        @click="submit({ type: 'unseat', box })"
      />
      <BigButton
        v-if="evening.controls.queue?.waiting[0]"
        label="Swap"
        :note="`for ${evening.controls.queue.waiting[0].name}`"
        :icon="ArrowLeftRight"
        :barred="
          evening.felt.phase !== 'betting' && evening.felt.phase !== 'results' && 'After this round'
        "
        @click="submit({ type: 'change-over', box })"
      />
    </div>
    <p class="quiet">
      {{ isInPlay(box) ? 'Move to another box after this round' : 'Move to another box' }}
    </p>
    <div class="boxes equal-columns" role="group" aria-label="Move to box">
      <BigButton
        v-for="{ number, guest: sitting } in evening.felt.boxes"
        :key="number"
        :label="String(number)"
        :note="number === box ? 'Here' : sitting ? 'Swap' : 'Free'"
        :barred="number === box || isInPlay(box) || isInPlay(number)"
        @click="submit({ type: 'move-seat', from: box, to: number })"
      />
    </div>
  </DialogFrame>
</template>

<style scoped>
.boxes {
  --button-padding: 0.2rem;
  --button-text: 1.6rem;
}
p {
  margin: 0.3rem 0 -0.4rem;
  font-size: 1.1rem;
}
</style>
