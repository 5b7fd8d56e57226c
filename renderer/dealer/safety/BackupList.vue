<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import type { Backup } from '../../../electron/contract/safety/backups.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { formatDateTime } from '../controls/times.ts';
import { askToConfirm } from '../dialogs/confirm.ts';
import TrialDialog from '../running-order/TrialDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { holdsWords, REASONS } from './backup-words.ts';

const dialogs = useDialogs();
const { answer: backups } = useAnswer(() => ({ type: 'backups' }));

const client = useClient();

function askToRestore(backup?: Backup): void {
  const others = client.view?.status.linkedEvening
    ? ' It takes nothing back from the other laptops: all that they have of the evening returns. To be rid of a trial, press Clear the trial run instead.'
    : '';
  askToConfirm({
    title: backup ? `Go back to ${formatDateTime(backup.at)}?` : 'Restore from a file?',
    detail: `Every evening on this laptop goes back to how the backup has it. What is replaced is kept, so you can change your mind. The next round is dealt from a fresh shoe.${others}`,
    yes: backup ? 'Restore this backup' : 'Choose the file',
    no: 'Leave things as they are',
    action: { type: 'restore', backup: backup?.name },
  });
}
</script>

<template>
  <section class="backups panel flex-column" aria-label="Restore">
    <header class="grid-row">
      <h2 class="display">Restore</h2>
      <BigButton label="From a file" :icon="FolderOpen" @click="askToRestore()" />
    </header>
    <ul v-if="backups?.length" class="scrolls">
      <li v-for="backup in backups" :key="backup.name" class="grid-row">
        <div>
          <h3 class="one-line">
            {{ formatDateTime(backup.at) }}
            <span class="quiet"
              >{{ REASONS[backup.reason] }}{{ backup.second ? ', in the second folder' : '' }}</span
            >
          </h3>
          <p class="quiet one-line">{{ holdsWords(backup) }}</p>
        </div>
        <BigButton label="Restore" @click="askToRestore(backup)" />
      </li>
    </ul>
    <p v-else-if="backups" class="none quiet">No backups yet.</p>
    <button
      v-if="client.evening?.isMain"
      class="trial link brass-text"
      @click="dialogs.open(TrialDialog, {})"
    >
      Clear the trial run
    </button>
  </section>
</template>

<style scoped>
.backups {
  --button-height: 2.8rem;
  --button-text: 1.1rem;
  --button-padding: 0.9rem;
  overflow: hidden;
}
header,
li {
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.8rem;
  padding: 0.55rem 1.2rem;
  border-bottom: 1px solid var(--night-lit);
}
header {
  padding-top: 0.8rem;
}
h2 {
  font-size: 1.5rem;
}
h3 {
  font-size: 1.2rem;
}
h3 span {
  margin-left: 0.4rem;
  font-size: 1rem;
  font-weight: 500;
}
.none {
  margin: auto;
  font-size: 1.2rem;
}
.trial {
  align-self: start;
  margin: auto 1.2rem 0;
  padding: 0.7rem 0;
  font-size: 1.1rem;
}
</style>
