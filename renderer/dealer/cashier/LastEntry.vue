<script setup lang="ts">
// A croupier is sent no statement, so this is their one way to put a slip right.
import { Undo2 } from '@lucide/vue';
import BigButton from '../controls/BigButton.vue';
import EmptyState from '../controls/EmptyState.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSubmission } from '../controls/submission.ts';
import { useNotice } from '../stores/notice.ts';
import type { MadeEntry } from './entries.ts';

defineProps<{ entry: MadeEntry }>();
const emit = defineEmits<{ takenBack: [] }>();

const { refusal, submit } = useSubmission(() => {
  useNotice().confirm('Taken back.');
  emit('takenBack');
});
</script>

<template>
  <EmptyState :icon="Undo2" heading="Your last entry">
    {{ entry.words }}
    <template #action>
      <BigButton
        label="Take it back"
        note="After a minute, ask the host"
        @click="submit({ type: 'reverse', entry: entry.id })"
      />
      <RefusalLine :message="refusal" />
    </template>
  </EmptyState>
</template>
