<script setup lang="ts">
import { LifeBuoy } from '@lucide/vue';
import type { AppStatus } from '../../../electron/contract/app-status.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { formatDateTime } from '../controls/times.ts';
import { askToConfirm } from '../dialogs/confirm.ts';
import { holdsWords } from './backup-words.ts';
import BackupList from './BackupList.vue';

defineProps<{ status: AppStatus }>();
const client = useClient();

function askToStartAfresh(): void {
  askToConfirm({
    title: 'Start with no evenings?',
    detail: 'Nothing is deleted now, but the old backups will be pruned as new ones are made.',
    yes: 'Start afresh',
    no: 'Go back',
    action: { type: 'start-afresh' },
  });
}
</script>

<template>
  <p v-if="status.trouble?.kind === 'opening'" class="opening quiet" role="status">
    {{ status.trouble.filing ? 'Putting past evenings away…' : 'Checking the saved evenings…' }}
  </p>
  <main v-else-if="status.trouble" class="trouble">
    <section class="panel news">
      <LifeBuoy class="large-icon" />
      <template v-if="status.trouble.kind === 'lost'">
        <h2 class="display">
          The saved evenings {{ status.trouble.setAside ? 'were damaged' : 'are missing' }}
        </h2>
        <p v-if="status.trouble.setAside" class="quiet">
          The damaged file has been set aside, untouched, in
          <span class="path">{{ status.trouble.setAside }}</span>
        </p>
        <template v-if="status.trouble.offer">
          <p>
            The newest good backup is from <b>{{ formatDateTime(status.trouble.offer.at) }}</b>:
            {{ holdsWords(status.trouble.offer) }}. Anything played after that is not in it.
          </p>
          <BigButton
            look="brass"
            label="Restore that backup"
            @click="client.send({ type: 'restore', backup: status.trouble.offer.name })"
          />
        </template>
        <p v-else>
          No good backup was found. If you have one on a stick, restore it from its file.
        </p>
        <BigButton label="Start with no evenings" @click="askToStartAfresh" />
      </template>
      <template v-else-if="status.trouble.kind === 'unreachable'">
        <h2 class="display">The saved evenings will not open</h2>
        <p>{{ status.trouble.cause }}</p>
        <p class="quiet">
          Nothing has been changed. They are kept in <span class="path">{{ status.folder }}</span>
        </p>
        <BigButton look="brass" label="Try again" @click="client.send({ type: 'try-again' })" />
      </template>
      <template v-else>
        <h2 class="display">This needs a newer Seven Boxes</h2>
        <p>
          The evenings on this laptop were saved by a newer version. Install that version to open
          them.
        </p>
        <p class="quiet">
          They have not been touched. They are kept in <span class="path">{{ status.folder }}</span>
        </p>
      </template>
    </section>
    <BackupList v-if="status.trouble.kind !== 'newer'" class="list" />
  </main>
</template>

<style scoped>
.opening {
  place-self: center;
  font-size: 1.4rem;
}
.trouble {
  display: grid;
  grid-auto-columns: minmax(0, 39rem);
  grid-auto-flow: column;
  place-content: safe center;
  gap: 1rem;
  padding: 1.5rem;
}
.news {
  display: grid;
  gap: 0.9rem;
  padding: 1.6rem 2rem 2rem;
  font-size: 1.25rem;
}
.list {
  /* The list is as tall as the news beside it, however many backups there are. */
  contain: size;
}
h2 {
  font-size: 1.75rem;
}
p {
  line-height: 1.35;
  overflow-wrap: anywhere;
}
.path {
  user-select: text;
}
</style>
