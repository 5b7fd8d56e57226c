<script setup lang="ts">
import { Columns3, Highlighter, Languages } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { counted, figure, sentenceCase } from '../../../electron/contract/figures.ts';
import type { ListChoices, ListReading } from '../../../electron/contract/guest-list/reading.ts';
import type { Revision } from '../../../electron/contract/guest-list/revision.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import ImportColumns from './ImportColumns.vue';
import ImportLetters from './ImportLetters.vue';
import ImportMarks from './ImportMarks.vue';
import ImportQuestion from './ImportQuestion.vue';
import ImportRemarks from './ImportRemarks.vue';
import ImportRows from './ImportRows.vue';

const { reading, choices, choose } = defineProps<{
  reading: ListReading;
  choices: ListChoices;
  busy: boolean;
  choose: (choices: ListChoices) => void;
}>();
const emit = defineEmits<{ another: []; finish: [action: Action, done: string] }>();

const client = useClient();
const openPanel = ref<'columns' | 'letters' | 'marks' | null>(null);

/** Marks stay when their sheet is put away. With none, the list is read as before. */
function toggle(panel: typeof openPanel.value): void {
  openPanel.value = openPanel.value === panel ? null : panel;
  const marks = openPanel.value === 'marks' ? [] : undefined;
  if (!choices.marks?.length && (marks ?? choices.marks)) choose({ marks });
}

const ticks = shallowRef<Record<string, boolean>>({});
/** A comparison arrives a moment after its guests do, so it is kept with the guests whom it is of. */
const compared = shallowRef<Revision & Pick<ListReading, 'guests'>>();
watch(
  [() => reading.guests, ticks],
  async ([guests], _, onStale) => {
    let stale = false;
    onStale(() => (stale = true));
    const reply = await client.ask({ type: 'revision', guests, ticks: ticks.value });
    if (reply.ok && !stale) compared.value = { ...reply.value, guests };
  },
  { immediate: true },
);

const accepted = computed(() => compared.value?.changes.filter(({ ticked }) => ticked) ?? []);
const changeWords = computed(() => {
  const removals = accepted.value.filter(({ kind }) => kind === 'remove').length;
  const counts = [
    ['add', 'added', compared.value?.added.length ?? 0],
    ['change', 'changed', accepted.value.length - removals],
    ['remove', 'removed', removals],
  ] as const;
  return counts
    .filter(([, , count]) => count > 0)
    .map(([verb, done, count], index) => {
      const guests = index === 0 ? counted(count, 'guest') : figure(count);
      return { toDo: `${verb} ${guests}`, done: `${guests} ${done}` };
    });
});
const label = computed(() =>
  sentenceCase(changeWords.value.map(({ toDo }) => toDo).join(', ') || 'nothing to add'),
);

function finish(): void {
  const keys = accepted.value.map(({ key }) => key);
  const done = `${changeWords.value.map((each) => each.done).join(', ')}.`;
  emit(
    'finish',
    { type: 'import-guests', guests: compared.value?.guests ?? [], accepted: keys },
    done,
  );
}
</script>

<template>
  <div class="preview" :class="{ marking: openPanel === 'marks' }">
    <ImportMarks
      v-if="openPanel === 'marks'"
      :rows="reading.sheetRows"
      :marks="choices.marks ?? []"
      @mark="choose({ marks: $event })"
    />
    <div v-if="openPanel !== 'marks' || reading.question" class="scrolls">
      <ImportColumns v-if="openPanel === 'columns'" :reading :choose />
      <ImportLetters v-else-if="openPanel === 'letters'" :reading :choices :choose />
      <ImportQuestion
        v-else-if="reading.question"
        :reading
        :question="reading.question"
        :busy
        :choose
      />
      <ImportRemarks v-else :reading :choose />
    </div>
    <ImportRows
      v-if="compared && !(openPanel === 'marks' && reading.question)"
      :compared
      :skipped="reading.skipped"
      @tick="ticks = { ...ticks, ...$event }"
    />
    <footer>
      <BigButton label="Another list" @click="$emit('another')" />
      <BigButton
        v-if="!choices.marks?.length"
        label="Columns"
        :icon="Columns3"
        :look="openPanel === 'columns' ? 'ivory' : 'dark'"
        :aria-pressed="openPanel === 'columns'"
        @click="toggle('columns')"
      />
      <BigButton
        label="Mark the sheet"
        :icon="Highlighter"
        :look="openPanel === 'marks' ? 'ivory' : 'dark'"
        :aria-pressed="openPanel === 'marks'"
        @click="toggle('marks')"
      />
      <BigButton
        v-if="reading.encodings.length > 0"
        label="The letters look wrong"
        :icon="Languages"
        :look="openPanel === 'letters' ? 'ivory' : 'dark'"
        :aria-pressed="openPanel === 'letters'"
        @click="toggle('letters')"
      />
      <BigButton
        class="main"
        look="brass"
        :label="reading.question ? 'Answer the question first' : label"
        :barred="
          busy ||
          reading.question !== null ||
          compared?.guests !== reading.guests ||
          changeWords.length === 0
        "
        @click="finish"
      />
    </footer>
  </div>
</template>

<style scoped>
.preview {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 29rem minmax(0, 1fr);
  gap: 0.7rem 1.2rem;
}
.scrolls > section {
  height: 100%;
}
.marking {
  grid-template-columns: minmax(0, 1fr) 22rem;
}
footer {
  --button-text: 1.15rem;

  display: flex;
  grid-column: 1 / -1;
  gap: 0.5rem;
}
.main {
  --button-text: 1.3rem;

  flex: 0 1 25rem;
  margin-left: auto;
}
</style>
