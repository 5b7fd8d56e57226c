<script setup lang="ts">
import { ref } from 'vue';
import { teamWords } from '../../../electron/contract/guests/team-words.ts';
import BigButton from '../controls/BigButton.vue';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';

const { team } = defineProps<{ team: string }>();

const name = ref(teamWords(team));
const { refusal, submit } = useSubmission(useDialogs().close);
</script>

<template>
  <DialogFrame
    :refusal
    :title="`Rename ${teamWords(team)}`"
    detail="Its guests all take the new name. Give it another team’s, and the two become one."
  >
    <form class="field-and-button" @submit.prevent="submit({ type: 'rename-team', team, name })">
      <TextField v-model="name" label="Name" hide-label data-first />
      <BigButton type="submit" look="brass" label="Rename" />
    </form>
  </DialogFrame>
</template>
