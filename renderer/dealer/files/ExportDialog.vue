<script setup lang="ts">
import { FileSpreadsheet, FileText, FolderDown, HandHeart, Table } from '@lucide/vue';
import { ref } from 'vue';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { useSubmission } from '../controls/submission.ts';
import WorkingBar from '../controls/WorkingBar.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';

const { evening } = defineProps<{ evening: string; provisional: boolean }>();

const SEPARATORS = [
  [',', 'Commas'],
  [';', 'Semicolons'],
  ['\t', 'Tabs'],
] as const;

const usual = useClient().view?.listSeparator ?? ',';
const choices = SEPARATORS.toSorted(([a], [b]) => Number(b === usual) - Number(a === usual));
const separator = ref<(typeof SEPARATORS)[number][0]>(usual);
const { answer: raisesMoney } = useAnswer(() => ({ type: 'raises-money', evening }));
const dialogs = useDialogs();
const mine = dialogs.current;
// A long export may outlast this dialog, and must not close whichever is open by then.
const { refusal, sending, submit } = useSubmission(
  () => dialogs.current === mine && dialogs.close(),
);
</script>

<template>
  <DialogFrame
    :refusal
    title="Export"
    :detail="
      provisional
        ? 'The evening is still open, so these are marked provisional. Close it for the final ones.'
        : 'Everything about this evening, as it ended.'
    "
    :width="50"
  >
    <WorkingBar :on="sending" />
    <ul>
      <li class="grid-row">
        <FileText class="large-icon" />
        <p class="quiet">
          <b class="item-title">A report for the client</b>The logo, the winners, a chart and the
          standings
        </p>
        <BigButton
          label="Save PDF"
          :barred="sending"
          @click="submit({ type: 'export', what: 'report', evening })"
        />
      </li>
      <li class="grid-row">
        <FileSpreadsheet class="large-icon" />
        <p class="quiet">
          <b class="item-title">An Excel workbook</b>Totals, teams, prizes, the ledger and every
          hand
        </p>
        <BigButton
          label="Save XLSX"
          :barred="sending"
          @click="submit({ type: 'export', what: 'workbook', evening })"
        />
      </li>
      <li class="grid-row">
        <Table class="large-icon" />
        <div class="csv grid-row">
          <p class="quiet"><b class="item-title">The chip totals</b>A row for each guest</p>
          <ChoiceRow v-model="separator" label="Separator" :choices />
        </div>
        <BigButton
          label="Save CSV"
          :barred="sending"
          @click="submit({ type: 'export-totals', separator, evening })"
        />
      </li>
      <li v-if="raisesMoney" class="grid-row">
        <HandHeart class="large-icon" />
        <p class="quiet">
          <b class="item-title">The treasurer’s list</b>Every donation and reversal, with the same
          separator
        </p>
        <BigButton
          label="Save list"
          :barred="sending"
          @click="submit({ type: 'export-donations', separator, evening })"
        />
      </li>
    </ul>
    <BigButton
      look="brass"
      :label="`Save all ${raisesMoney ? 'four' : 'three'} to a folder`"
      :icon="FolderDown"
      :barred="sending"
      data-first
      @click="submit({ type: 'export-all', separator, evening })"
    />
  </DialogFrame>
</template>

<style scoped>
li {
  grid-template-columns: auto minmax(0, 1fr) 9rem;
  gap: 1rem;
  padding: 0.6rem 0;
  border-top: 1px solid var(--night-lit);
}

.large-icon {
  width: 2.6rem;
}

p {
  display: grid;
  gap: 0.15rem;
  font-size: 1.1rem;
}

.csv {
  grid-template-columns: 1fr 18rem;
}
</style>
