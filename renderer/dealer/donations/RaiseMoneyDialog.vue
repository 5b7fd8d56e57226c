<script setup lang="ts">
import { ref } from 'vue';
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

const title = ref('');
const currency = ref('GBP');
const rankBy = ref<RankBy>('gain');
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
    <form
      class="one-column"
      @submit.prevent="submit({ type: 'raise-money', title, currency, rankBy })"
    >
      <TextField v-model="title" label="The cause" placeholder="Who is the money for?" data-first />
      <PickList v-model="currency" label="Currency" :choices="CURRENCIES" />
      <CaptionedChoice
        v-model="rankBy"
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
