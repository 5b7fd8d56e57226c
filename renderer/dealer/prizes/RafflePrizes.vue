<script setup lang="ts">
import { Gift } from '@lucide/vue';
import { ref } from 'vue';
import type { PrizeGiving, RafflePrizeView } from '../../../electron/contract/views/prizes.ts';
import BigButton from '../controls/BigButton.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import ConfirmDialog from '../dialogs/ConfirmDialog.vue';
import PickGuestDialog from '../guests/PickGuestDialog.vue';
import { useSteps } from '../running-order/steps.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { askToWithdraw, creditDonor } from './plan.ts';
import SavedField from '../controls/SavedField.vue';

defineProps<{ prizes: readonly RafflePrizeView[]; donors: PrizeGiving['donors'] }>();

const dialogs = useDialogs();
const { refusal, submit } = useSubmission();
const steps = useSteps();
const typed = ref('');

async function add(): Promise<void> {
  if (await submit({ type: 'add-prize', name: typed.value })) typed.value = '';
}

function draw(prize: string, guest?: string): void {
  dialogs.close();
  void steps.draw(prize, guest);
}

function enterSlip({ id, name }: RafflePrizeView): void {
  dialogs.open(PickGuestDialog, {
    title: `Whose slip won ${name}?`,
    detail: 'For a draw from a paper drum. The winner goes on the projector and in the exports.',
    picked: (guest) => draw(id, guest.id),
  });
}

function askIfAbsent({ name, winner }: RafflePrizeView): void {
  if (!winner) return;
  dialogs.open(ConfirmDialog, {
    title: `Is ${winner.name} not here?`,
    detail: `${name} can then be drawn again, without them. This draw stays in the history.`,
    yes: 'Put the prize back',
    no: 'They keep it',
    action: { type: 'mark-absent', draw: winner.draw },
    grave: true,
  });
}
</script>

<template>
  <div class="list flex-column spaced">
    <ul v-if="prizes.length > 0" class="tiles">
      <li v-for="prize in prizes" :key="prize.id" :aria-label="prize.name">
        <div>
          <h3 class="one-line item-title">{{ prize.name }}</h3>
          <p v-if="steps.drawing === prize.id" class="won heading">Drawing…</p>
          <p v-else-if="prize.winner" class="won one-line heading">
            {{ prize.winner.name }}, guest {{ prize.winner.number }}
          </p>
          <p v-else-if="prize.absent.length > 0" class="quiet one-line">
            Not here: {{ prize.absent.join(', ') }}
          </p>
        </div>
        <SavedField
          :label="`Donor of ${prize.name}`"
          hide-label
          placeholder="Given by, if anyone"
          :kept="donors[prize.id] ?? ''"
          :save="(donor) => creditDonor(prize.id, donor)"
        />
        <BigButton
          v-if="prize.winner"
          label="Not here"
          :barred="steps.waiting"
          @click="askIfAbsent(prize)"
        />
        <template v-else>
          <BigButton
            label="Remove"
            :barred="steps.waiting"
            @click="askToWithdraw(prize.name, { type: 'remove-prize', prize: prize.id })"
          />
          <BigButton label="Paper slip" :barred="steps.waiting" @click="enterSlip(prize)" />
          <BigButton
            class="draw"
            look="brass"
            :label="prize.absent.length > 0 ? 'Redraw' : 'Draw'"
            :barred="steps.waiting"
            @click="draw(prize.id)"
          />
        </template>
      </li>
    </ul>
    <p v-else class="nothing-yet">Name each prize below, then draw them in any order.</p>
    <RefusalLine :message="refusal" />
    <form class="field-and-button" @submit.prevent="add">
      <TextField v-model="typed" label="A prize" hide-label placeholder="A prize" :icon="Gift" />
      <BigButton type="submit" label="Add the prize" />
    </form>
  </div>
</template>

<style scoped>
.list {
  --field-height: 3rem;
}

.list > :first-child {
  flex: 1;
  overflow-y: auto;
}

.tiles > li {
  height: 4.2rem;
  padding-right: 0.6rem;
}

.draw {
  width: 6rem;
}
</style>
