<script setup lang="ts">
import { Merge, Save } from '@lucide/vue';
import { ref } from 'vue';
import type { OpenSessionView } from '../../../electron/contract/dealer-view.ts';
import { counted } from '../../../electron/contract/figures.ts';
import { EVENING_FILE_MEGABYTES } from '../../../electron/contract/limits.ts';
import { EVENING_FILE_ENDING } from '../../../electron/contract/tables.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { bytesOf } from '../controls/file-bytes.ts';
import FileDrop from '../controls/FileDrop.vue';
import { useSubmission } from '../controls/submission.ts';
import { dateAndTime } from '../controls/times.ts';
import WorkingBar from '../controls/WorkingBar.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useNotice } from '../stores/notice.ts';

defineProps<{ session: Pick<OpenSessionView, 'id' | 'tableNumber'> }>();

const notice = useNotice();
const news = ref<string>();
const { answer: tables } = useAnswer(() => ({ type: 'tables' }));
// A notice would lie behind this dialog, so its words are brought in front.
const { refusal, sending, submit } = useSubmission(() => {
  news.value = notice.current?.message;
  notice.clear();
});

async function merge([file]: File[]): Promise<void> {
  const bytes =
    file &&
    (await bytesOf(file, EVENING_FILE_MEGABYTES.packed).catch(
      (error: Error) => void (refusal.value = error.message),
    ));
  if (bytes) await submit({ errand: { type: 'merge-table', bytes } });
}
</script>

<template>
  <DialogFrame
    :refusal
    title="Other tables"
    :detail="
      news ?? 'One file carries the evening to a spare laptop, or to a further table and back.'
    "
    :width="54"
  >
    <WorkingBar :on="sending" />
    <div class="halves">
      <section>
        <p class="quiet">
          {{
            session.tableNumber === 1
              ? 'Open it on the other laptop’s first screen, to take over from this one or to run another table with the same guests. It holds the shoe, so keep it from the players.'
              : 'Take it to the main laptop and merge it there, as often as you like. Only finished rounds count.'
          }}
        </p>
        <BigButton
          look="brass"
          label="Save the evening’s file"
          :icon="Save"
          :barred="sending"
          @click="submit({ errand: { type: 'save-evening', session: session.id } })"
        />
      </section>
      <FileDrop
        v-if="session.tableNumber === 1"
        :accept="`.${EVENING_FILE_ENDING}`"
        label="Merge a table’s file"
        @files="merge"
      >
        <Merge />
        <b>Merge a table’s file</b>
        <span class="quiet">Merging one twice does no harm</span>
      </FileDrop>
    </div>
    <div class="list" tabindex="0">
      <table class="ruled">
        <tbody>
          <tr v-for="({ number, own, rounds, lastAt }, at) in tables" :key="at">
            <td>Table {{ number }}{{ own ? ', this laptop' : '' }}</td>
            <td>{{ counted(rounds, 'round') }}</td>
            <td class="time">{{ own || !lastAt ? '' : `As of ${dateAndTime(lastAt)}` }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </DialogFrame>
</template>

<style scoped>
.halves {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 1.2rem;
  font-size: 1.1rem;
}

section {
  display: grid;
  gap: 0.8rem;
  line-height: 1.3;
}

b {
  font-size: 1.35rem;
  font-weight: 600;
}

.list {
  max-height: 13rem;
  overflow-y: auto;
  border-top: 1px solid var(--brass-faint);
}
</style>
