<script setup lang="ts">
import { ref } from 'vue';
import type { SeatedGuest } from '../../../electron/contract/table/felt-view.ts';
import BigButton from '../controls/BigButton.vue';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';

const { guest } = defineProps<{ guest: Omit<SeatedGuest, 'chips'> }>();
const name = ref(guest.name);
const { refusal, submit } = useSubmission(useDialogs().close);
</script>

<template>
  <DialogFrame
    :refusal
    :title="`Rename ${guest.name}`"
    :detail="`Guest ${guest.number} keeps their number and their chips.`"
  >
    <form
      class="field-and-button"
      @submit.prevent="submit({ type: 'edit-guest', guest: guest.id, changes: { name } })"
    >
      <TextField v-model="name" label="Name" hide-label data-first />
      <BigButton type="submit" look="brass" label="Rename" />
    </form>
  </DialogFrame>
</template>

<style scoped>
form {
  --field-height: 4rem;
}
</style>
