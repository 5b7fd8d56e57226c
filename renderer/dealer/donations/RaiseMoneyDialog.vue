<script setup lang="ts">
import { reactive } from 'vue';
import type { RankBy } from '../../../electron/contract/prizes/plan.ts';
import BigButton from '../controls/BigButton.vue';
import CaptionedChoice from '../controls/CaptionedChoice.vue';
import PickList from '../controls/PickList.vue';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useScreen } from '../stores/screen.ts';
import { CURRENCIES } from './currencies.ts';

const RANKINGS = { gain: 'By net gain', chips: 'By final chips' };

const terms = reactive({ title: '', currency: 'GBP', rankBy: 'gain' as RankBy });
const { refusal, submit } = useSubmission(() => {
  useDialogs().close();
  useScreen().go('Donations', 'cause');
});
</script>

<template>
  <DialogFrame
    :refusal
    title="This evening raises money"
    detail="Seven Boxes takes no payment. It records what you say was received."
    :width="42"
  >
    <form class="one-column" @submit.prevent="submit({ type: 'raise-money', ...terms })">
      <TextField
        v-model="terms.title"
        label="The cause"
        placeholder="Who is the money for?"
        data-first
      />
      <PickList v-model="terms.currency" label="Currency" :choices="CURRENCIES" />
      <CaptionedChoice
        v-model="terms.rankBy"
        label="The leaderboard ranks"
        caption="How does the leaderboard rank? Donations buy chips, so by final chips the biggest donor would win. Net gain counts only what is won at the games."
        :choices="RANKINGS"
      />
      <BigButton type="submit" look="brass" label="Raise money" />
    </form>
  </DialogFrame>
</template>

<style scoped>
form {
  gap: 1rem;
  font-size: 1.1rem;
  line-height: 1.3;
}
</style>
