<script setup lang="ts">
import { ref } from 'vue';
import type { RafflePrizeView } from '../../../electron/contract/prizes/views.ts';
import BigButton from '../controls/BigButton.vue';
import { pickChanges } from '../controls/changed-fields.ts';
import { useDialogSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import { parseAmount } from '../../ui/typed-amount.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { askToWithdraw } from './plan.ts';

const { prize } = defineProps<{ prize: RafflePrizeView }>();

const name = ref(prize.name);
const quantity = ref(String(prize.quantity));
const { refusal, submit } = useDialogSubmission();

function save(): void {
  const now = { name: name.value, quantity: parseAmount(quantity.value) };
  const changes = pickChanges<typeof now>(prize, now);
  void submit({ type: 'edit-prize', prize: prize.id, changes });
}
</script>

<template>
  <DialogFrame
    :refusal
    :title="prize.name"
    detail="If there are several, each is drawn for in turn."
  >
    <form @submit.prevent="save">
      <TextField v-model="name" label="Name" data-first />
      <TextField v-model="quantity" label="How many" inputmode="numeric" />
      <div class="across two-columns">
        <BigButton
          label="Remove"
          :barred="prize.left < prize.quantity && 'It has been won'"
          @click="askToWithdraw(prize.name, { type: 'remove-prize', prize: prize.id })"
        />
        <BigButton type="submit" look="brass" label="Save" />
      </div>
    </form>
  </DialogFrame>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 7rem;
  gap: 0.9rem 0.5rem;
}
</style>
