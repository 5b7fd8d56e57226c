<script setup lang="ts">
import { FileSpreadsheet, FileText, FolderDown, Table } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import SavedField from '../controls/SavedField.vue';
import { useSubmission } from '../controls/submission.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useFeatures } from '../feature.ts';
import MissingLaptops from '../laptops/MissingLaptops.vue';
import { useDialogs } from '../stores/dialogs.ts';

const { evening } = defineProps<{ evening: string; provisional: boolean }>();

const SEPARATORS = { ',': 'Commas', ';': 'Semicolons', '\t': 'Tabs' };

const client = useClient();
const usualSeparator = client.view?.listSeparator ?? ',';
const separator = ref<keyof typeof SEPARATORS>(usualSeparator);
// The usual separator is offered first.
const choices = { [usualSeparator]: SEPARATORS[usualSeparator], ...SEPARATORS };
const featureExports = useFeatures().flatMap(({ useExports }) => useExports?.(evening) ?? []);
const extras = computed(() => featureExports.flatMap(({ value }) => value ?? []));
/** There are three files of every evening, and each feature adds a report and a list. */
const fileCount = computed(() => ['three', 'five', 'seven', 'nine'][extras.value.length]);
const dialogs = useDialogs();
const thisDialog = dialogs.current;
// A long export may outlast this dialog, and must not close whichever is open by then.
const { refusal, sending, submit } = useSubmission(
  () => dialogs.current === thisDialog && dialogs.close(),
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
    <MissingLaptops v-if="!provisional" :evening />
    <ul>
      <li class="grid-row">
        <FileText class="large-icon" />
        <div class="beside grid-row">
          <p class="quiet">
            <b class="item-title">A report for the client</b>Fit to forward unread
          </p>
          <SavedField
            label="Your firm’s name"
            hide-label
            placeholder="Your firm’s name, if any"
            :stored="client.view?.status.firm ?? ''"
            :save="(firm) => client.send({ type: 'set-firm', firm: firm || null })"
          />
        </div>
        <BigButton
          label="Save PDF"
          :barred="sending"
          @click="submit({ type: 'export', what: 'report', evening })"
        />
      </li>
      <li class="grid-row">
        <FileSpreadsheet class="large-icon" />
        <p class="quiet">
          <b class="item-title">An Excel workbook</b>Totals, prizes, the ledger and every hand{{
            extras.map(({ workbookNote }) => `. ${workbookNote}`).join('')
          }}
        </p>
        <BigButton
          label="Save XLSX"
          :barred="sending"
          @click="submit({ type: 'export', what: 'workbook', evening })"
        />
      </li>
      <li class="grid-row">
        <Table class="large-icon" />
        <div class="beside grid-row">
          <p class="quiet"><b class="item-title">The chip totals</b>A row for each guest</p>
          <ChoiceRow v-model="separator" label="Separator" :choices />
        </div>
        <BigButton
          label="Save CSV"
          :barred="sending"
          @click="submit({ type: 'export-totals', separator, evening })"
        />
      </li>
      <li
        v-for="{ icon, title, detail, reportAction, listAction } in extras"
        :key="title"
        class="grid-row"
      >
        <component :is="icon" class="large-icon" />
        <div class="with-button grid-row">
          <p class="quiet">
            <b class="item-title">{{ title }}</b>{{ detail }}
          </p>
          <BigButton label="Save report" :barred="sending" @click="submit(reportAction)" />
        </div>
        <BigButton label="Save list" :barred="sending" @click="submit(listAction(separator))" />
      </li>
    </ul>
    <BigButton
      look="brass"
      :label="`Save all ${fileCount} to a folder`"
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

.beside {
  --field-text: 1.15rem;
  grid-template-columns: 1fr 18rem;
}

.with-button {
  grid-template-columns: 1fr 9rem;
}
</style>
