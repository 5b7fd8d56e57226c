<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { counted } from '../../../electron/contract/figures.ts';
import type { FileSummary } from '../../../electron/contract/laptops/files.ts';
import { tableName } from '../../../electron/contract/laptops/views.ts';
import { EVENING_FILE_MEGABYTES, MOST_TABLES } from '../../../electron/contract/limits.ts';
import { refusalFrom } from '../../../electron/contract/refusal.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { readBytes } from '../controls/file-bytes.ts';
import RefusalLine from '../controls/RefusalLine.vue';
import { useDialogSubmission } from '../controls/submission.ts';
import { formatDateTime } from '../controls/times.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';

const { file } = defineProps<{ file: File }>();

const ERASED = {
  names: 'You erased this evening’s names, so it opens without them. The file is left as it is.',
  evening: 'You deleted this evening. Opening the file brings it back, with its guests’ names.',
};

const { refusal, sending, submit } = useDialogSubmission();
const summary = shallowRef<FileSummary>();
const contents = readBytes(file, EVENING_FILE_MEGABYTES.packed);

void contents
  .then((bytes) => useClient().ask({ type: 'evening-file', bytes }), refusalFrom)
  .then((reply) =>
    reply.ok ? (summary.value = reply.value) : (refusal.value = reply.refusal.message),
  );

const detail = computed(() => {
  if (!summary.value) return 'Reading the file…';
  const { table, savedAt, guests, rounds, midHand } = summary.value;
  return `${tableName(table)}, saved ${formatDateTime(savedAt)}${midHand ? ' in mid-hand' : ''}: ${counted(guests, 'guest')}, ${counted(rounds, 'round')}.`;
});

const open = async (table?: number): Promise<boolean> =>
  submit({ type: 'open-evening', bytes: await contents, table });
</script>

<template>
  <DialogFrame :refusal :title="summary?.title ?? file.name" :detail :width="46">
    <template v-if="summary">
      <RefusalLine
        :message="
          summary.wouldLose > 0
            ? `This laptop’s own copy of the evening has ${counted(summary.wouldLose, 'payout or entry', 'payouts or entries')} that the file has not. Opening the file replaces it, after a backup.`
            : null
        "
      />
      <RefusalLine :message="summary.erased && ERASED[summary.erased]" />
      <BigButton
        look="brass"
        :label="`Take over as ${tableName(summary.table)}`"
        note="Carries on from the same card. Stop using the other laptop"
        :barred="sending"
        @click="open()"
      />
      <template v-if="summary.isMain">
        <p class="quiet">
          Or run a further table, with the same guests and a fresh shoe. Give each laptop a
          different number.
        </p>
        <div class="tables">
          <BigButton
            v-for="step in MOST_TABLES - 1"
            :key="step"
            :label="tableName(step + 1)"
            :barred="sending || (summary.taken.includes(step + 1) && 'Another laptop’s')"
            @click="open(step + 1)"
          />
        </div>
      </template>
    </template>
  </DialogFrame>
</template>

<style scoped>
p.quiet {
  margin-top: 0.5rem;
  font-size: 1.1rem;
  line-height: 1.3;
}

.tables {
  --button-height: 3.4rem;

  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 0.4rem;
}
</style>
