<script setup lang="ts">
import { Info, Merge, Save } from '@lucide/vue';
import { ref } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { counted } from '../../../electron/contract/figures.ts';
import { EVENING_FILE_ENDING } from '../../../electron/contract/laptops/files.ts';
import { tableName } from '../../../electron/contract/laptops/views.ts';
import { EVENING_FILE_MEGABYTES } from '../../../electron/contract/limits.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { readBytes } from '../controls/file-bytes.ts';
import FileDrop from '../controls/FileDrop.vue';
import { useSubmission } from '../controls/submission.ts';
import { formatDateTime } from '../controls/times.ts';
import DecisionList from '../decisions/DecisionList.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useNotice } from '../stores/notice.ts';

defineProps<{ evening: Pick<EveningView, 'id' | 'isMain'> }>();

const notice = useNotice();
/** The first sentence says what was done, and the rest what the host should know. */
const news = ref<string[]>([]);
const { answer: tables } = useAnswer(() => ({ type: 'tables' }));

// A notice would lie behind this dialog, so its words are brought in front.
const { refusal, sending, submit } = useSubmission(() => {
  news.value = notice.current?.message.split('\n') ?? news.value;
  notice.clear();
});

async function merge([file]: File[]): Promise<void> {
  const bytes =
    file &&
    (await readBytes(file, EVENING_FILE_MEGABYTES.packed).catch(
      (error: Error) => void (refusal.value = error.message),
    ));
  if (bytes) await submit({ type: 'merge-table', bytes });
}
</script>

<template>
  <DialogFrame
    :refusal
    title="Other tables"
    :detail="
      news[0] ?? 'One file carries the evening to a spare laptop, or to a further table and back.'
    "
    :width="54"
  >
    <div class="halves equal-columns">
      <section>
        <p class="quiet">
          {{
            evening.isMain
              ? 'Open it on the other laptop’s first screen, to take over from this one or to run another table with the same guests. It holds the shoe, so keep it from the players.'
              : 'Take it to the main laptop and merge it there, as often as you like. Only finished rounds count. Merge the main laptop’s here to bring this table up to date.'
          }}
        </p>
        <BigButton
          look="brass"
          label="Save the evening’s file"
          :icon="Save"
          :barred="sending"
          @click="submit({ type: 'save-evening', evening: evening.id })"
        />
      </section>
      <FileDrop :accept="`.${EVENING_FILE_ENDING}`" label="Merge a table’s file" @files="merge">
        <Merge />
        <b class="item-title">Merge a table’s file</b>
        <span class="quiet">Merging one twice does no harm</span>
      </FileDrop>
    </div>
    <div class="list" tabindex="0">
      <ul v-if="news.length > 1" aria-label="What the merge found">
        <li v-for="sentence in news.slice(1)" :key="sentence">
          <Info class="brass-text" />{{ sentence }}
        </li>
      </ul>
      <DecisionList />
      <table class="ruled">
        <tbody>
          <tr v-for="({ number, own, rounds, lastAt }, index) in tables" :key="index">
            <td>{{ tableName(number) }}{{ own ? ', this laptop' : '' }}</td>
            <td>{{ counted(rounds, 'round') }}</td>
            <td class="time">{{ lastAt ? `As of ${formatDateTime(lastAt)}` : '' }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </DialogFrame>
</template>

<style scoped>
.halves {
  gap: 1.2rem;
  font-size: 1.1rem;
}

.halves section {
  display: grid;
  gap: 0.8rem;
  line-height: 1.3;
}

.list {
  display: grid;
  gap: 0.8rem;
  max-height: calc(100vh - 22rem);
  overflow-y: auto;
}

table {
  border-top: 1px solid var(--brass-faint);
}

li {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.6rem;
  padding: 0.2rem 0;
  font-size: 1.1rem;
  line-height: 1.3;
}
</style>
