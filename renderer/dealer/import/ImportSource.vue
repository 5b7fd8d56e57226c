<script setup lang="ts">
import { FileUp, Undo2 } from '@lucide/vue';
import { ref } from 'vue';
import { counted } from '../../../electron/contract/figures.ts';
import type { PastImport } from '../../../electron/contract/guest-list/revision.ts';
import { LARGEST_LIST_MEGABYTES } from '../../../electron/contract/limits.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import FileDrop from '../controls/FileDrop.vue';
import { formatDateTime } from '../controls/times.ts';

const emit = defineEmits<{
  file: [file: File | undefined];
  finish: [action: Action, done: string];
}>();

const MOST_LISTED = 3;

const pasted = ref('');
const { answer: imports } = useAnswer(() => ({ type: 'imports' }));

const readPasted = (): void => emit('file', new File([pasted.value], 'What you pasted'));

const importWords = ({ added, changes }: PastImport): string =>
  [added > 0 && `${counted(added, 'guest')} added`, changes > 0 && counted(changes, 'change')]
    .filter(Boolean)
    .join(', ');

const takeBack = ({ command }: PastImport): void =>
  emit(
    'finish',
    { type: 'take-back-import', command },
    'The import is taken back. Anyone who had arrived stays.',
  );
</script>

<template>
  <div class="halves">
    <div class="file">
      <FileDrop
        accept=".csv,.tsv,.txt,.xlsx"
        label="Choose a file"
        @files="$emit('file', $event[0])"
      >
        <FileUp />
        <b class="item-title">Choose a file, or drop it here</b>
        <span class="quiet">Excel, CSV or text, up to {{ LARGEST_LIST_MEGABYTES }} MB</span>
      </FileDrop>
      <ul v-if="imports?.length" aria-label="Earlier imports">
        <li v-for="past in imports.slice(0, MOST_LISTED)" :key="past.command" class="grid-row">
          <p class="one-column">
            {{ importWords(past) }}<small class="quiet">{{ formatDateTime(past.at) }}</small>
          </p>
          <BigButton label="Take back" :icon="Undo2" @click="takeBack(past)" />
        </li>
      </ul>
    </div>
    <textarea
      v-model="pasted"
      aria-label="Pasted names"
      placeholder="Or paste names here, one to a line, or cells from a spreadsheet"
      spellcheck="false"
      data-first
    />
    <BigButton label="Read these names" look="brass" :barred="!pasted.trim()" @click="readPasted" />
  </div>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 26rem minmax(0, 1fr);
  gap: 0.7rem 1.2rem;
}
.file {
  display: grid;
  grid-row: span 2;
  grid-template-rows: 1fr;
  font-size: 1.15rem;
}
li {
  --button-text: 1.1rem;

  grid-template-columns: minmax(0, 1fr) auto;
  margin-top: 0.7rem;
}
textarea {
  padding: 0.8rem;
  border: 1px solid var(--brass-line);
  border-radius: 0.55rem;
  background: var(--deep-felt);
  color: inherit;
  font: inherit;
  font-size: 1.2rem;
  line-height: 1.35;
  resize: none;
}
textarea::placeholder {
  color: var(--mist);
}
</style>
