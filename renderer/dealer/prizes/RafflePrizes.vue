<script setup lang="ts">
import { Gift } from '@lucide/vue';
import { ref } from 'vue';
import type {
  DrawRow,
  PrizeGiving,
  RafflePrizeView,
} from '../../../electron/contract/prizes/views.ts';
import BigButton from '../controls/BigButton.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import SavedField from '../controls/SavedField.vue';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import PickGuestDialog from '../guests/PickGuestDialog.vue';
import { useSteps } from '../running-order/steps.ts';
import { useDialogs } from '../stores/dialogs.ts';
import DrawLine from './DrawLine.vue';
import EditPrizeDialog from './EditPrizeDialog.vue';
import { creditDonor } from './plan.ts';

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

/** The host learns the winner when the room does. */
const revealedDrawsOf = ({ id, draws }: RafflePrizeView): readonly DrawRow[] =>
  steps.drawing === id && draws.at(-1)?.absent === false ? draws.slice(0, -1) : draws;
</script>

<template>
  <div class="list flex-column spaced">
    <ul v-if="prizes.length > 0">
      <li v-for="prize in prizes" :key="prize.id" :aria-label="prize.name">
        <div class="prize flex-row">
          <h3 class="one-line item-title grows">
            {{ prize.quantity > 1 ? `${prize.quantity} × ` : '' }}{{ prize.name }}
          </h3>
          <SavedField
            :label="`Donor of ${prize.name}`"
            hide-label
            placeholder="Given by, if anyone"
            :stored="donors[prize.id] ?? ''"
            :save="(donor) => creditDonor(prize.id, donor)"
          />
          <BigButton
            label="Edit"
            :barred="steps.waiting"
            @click="dialogs.open(EditPrizeDialog, { prize })"
          />
          <BigButton
            label="Paper slip"
            :barred="steps.waiting || prize.left === 0"
            @click="enterSlip(prize)"
          />
          <BigButton
            class="draw"
            look="brass"
            :label="prize.draws.at(-1)?.absent ? 'Redraw' : 'Draw'"
            :barred="steps.waiting || prize.left === 0"
            @click="draw(prize.id)"
          />
        </div>
        <DrawLine v-for="each in revealedDrawsOf(prize)" :key="each.id" :draw="each" :prize />
        <p v-if="steps.drawing === prize.id" class="drawing heading">Drawing…</p>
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

li {
  margin-bottom: 0.3rem;
  padding: 0.5rem 0.6rem 0.5rem 0.9rem;
  border-radius: 0.55rem;
  background: var(--deep-felt);
}

.prize {
  gap: 0.4rem;
}

.drawing {
  line-height: 2.9rem;
}

.draw {
  width: 6rem;
}
</style>
