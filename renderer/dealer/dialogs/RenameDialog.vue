<script setup lang="ts">
import { ref } from 'vue';
import type { Action } from '../../../electron/contract/requests.ts';
import BigButton from '../controls/BigButton.vue';
import { useDialogSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import DialogFrame from './DialogFrame.vue';

const { name } = defineProps<{
  name: string;
  detail: string;
  actionFor: (name: string) => Action;
  tall?: boolean;
}>();

const typed = ref(name);
const { refusal, submit } = useDialogSubmission();
</script>

<template>
  <DialogFrame :refusal :title="`Rename ${name}`" :detail>
    <form class="field-and-button" :class="{ tall }" @submit.prevent="submit(actionFor(typed))">
      <TextField v-model="typed" label="Name" hide-label data-first />
      <BigButton type="submit" look="brass" label="Rename" />
    </form>
  </DialogFrame>
</template>

<style scoped>
.tall {
  --field-height: 4rem;
}
</style>
