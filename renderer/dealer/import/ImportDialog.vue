<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { ListChoices, ListReading } from '../../../electron/contract/guest-list/reading.ts';
import { LARGEST_LIST_MEGABYTES } from '../../../electron/contract/limits.ts';
import { refusalFrom } from '../../../electron/contract/refusal.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import { useClient } from '../client.ts';
import { readBytes } from '../controls/file-bytes.ts';
import { useSubmission } from '../controls/submission.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';
import ImportPreview from './ImportPreview.vue';
import ImportSource from './ImportSource.vue';

const { file } = defineProps<{ file?: File }>();

const { refusal, submit } = useSubmission();
const reading = shallowRef<ListReading | null>(null);
const choices = shallowRef<ListChoices>({});
const busy = ref(false);
const hasNotes = computed(() => reading.value?.columns.some(({ role }) => role === 'doorNote'));
let source: Promise<Uint8Array<ArrayBuffer>>;
let lastGoodChoices: ListChoices = {};

/** Choices that the list cannot be read by are dropped, and the last reading stands. */
async function read(wanted: ListChoices): Promise<void> {
  [choices.value, busy.value] = [wanted, true];
  const reply = await source.then(
    (bytes) => useClient().ask({ type: 'guest-list', bytes, choices: wanted }),
    refusalFrom,
  );
  if (wanted !== choices.value) return;
  busy.value = false;
  refusal.value = reply.ok ? null : reply.refusal.message;
  if (reply.ok) [reading.value, lastGoodChoices] = [reply.value, wanted];
  choices.value = lastGoodChoices;
}

/** What was said of one sheet's columns is not true of another's. */
function choose(more: ListChoices): void {
  const { encoding, sheet } = choices.value;
  const kept: ListChoices =
    'sheet' in more || 'encoding' in more ? { encoding, sheet } : choices.value;
  const { roles, away, fixes } = kept;
  void read({
    ...kept,
    ...more,
    roles: { ...roles, ...more.roles },
    away: { ...away, ...more.away },
    fixes: { ...fixes, ...more.fixes },
  });
}

function start(from: File | undefined): void {
  if (!from) return;
  source = readBytes(from, LARGEST_LIST_MEGABYTES);
  [reading.value, lastGoodChoices] = [null, {}];
  void read({});
}
start(file);

async function finish(action: Action, done: string): Promise<void> {
  if (!(await submit(action))) return;
  useDialogs().close();
  useNotice().confirm(done);
}
</script>

<template>
  <DialogFrame
    :refusal
    title="Import a guest list"
    :detail="
      reading
        ? `Only names, teams${hasNotes ? ', notes for the door' : ''} and who comes with whom are kept. Nobody’s number changes.`
        : 'You will see what was found before anything changes. A revised list is imported in the same way.'
    "
    :width="70"
  >
    <ImportPreview
      v-if="reading"
      class="page"
      :reading
      :choices
      :busy
      :choose
      @another="[reading, refusal] = [null, null]"
      @finish="finish"
    />
    <ImportSource v-else class="page" @file="start" @finish="finish" />
  </DialogFrame>
</template>

<style scoped>
.page {
  --button-height: 3.4rem;

  height: 29rem;
}
</style>
