<script setup lang="ts">
import { ref } from 'vue';
import type { PastEvening } from '../../../electron/contract/dealer-view.ts';
import { counted } from '../../../electron/contract/figures.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { formatDateTime } from '../controls/times.ts';
import { askToConfirm } from '../dialogs/confirm.ts';
import { useFeatures } from '../feature.ts';
import ExportDialog from '../files/ExportDialog.vue';
import MissingLaptops from '../laptops/MissingLaptops.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';
import EraseDialog from './EraseDialog.vue';
import ErasuresOwed from './ErasuresOwed.vue';

defineProps<{ past: readonly PastEvening[] }>();
defineEmits<{ again: [past: PastEvening] }>();

/** Drawing hundreds of evenings would be felt at every launch. */
const LISTED_AT_FIRST = 12;

const showAll = ref(false);
const client = useClient();
const dialogs = useDialogs();
const links = useFeatures().flatMap(({ pastEveningLink }) => pastEveningLink ?? []);

async function reopen(evening: string): Promise<void> {
  const reply = await client.submit({ type: 'reopen-session', evening });
  if (reply.ok) return;
  if (reply.refusal.code !== 'hub-only') return useNotice().refuse(reply.refusal.message);
  askToConfirm({
    title: 'Reopen it on the hub',
    detail: `${reply.refusal.message} Take over only if the hub is lost.`,
    yes: 'Take over here',
    no: 'Leave it closed',
    action: { type: 'reopen-session', evening, takeOver: true },
  });
}
</script>

<template>
  <section class="past panel flex-column small-buttons">
    <h2 class="display">Past evenings</h2>
    <ul class="scrolls">
      <ErasuresOwed :owed="client.view?.status.erasuresOwed ?? []" />
      <li
        v-for="evening in showAll ? past : past.slice(0, LISTED_AT_FIRST)"
        :key="evening.id"
        class="grid-row"
        :aria-label="evening.title"
      >
        <div>
          <h3 class="one-line item-title">{{ evening.title }}</h3>
          <p class="quiet">{{ formatDateTime(evening.startedAt) }}</p>
          <p class="quiet">
            {{ counted(evening.guests, 'guest') }} · {{ counted(evening.rounds, 'round')
            }}{{ client.view?.status.nameless.includes(evening.id) ? ' · names erased' : '' }}
          </p>
          <button
            v-for="link in links.filter(({ isOffered }) => isOffered(evening))"
            :key="link.words"
            class="link brass-text"
            @click="link.open(evening)"
          >
            {{ link.words }}
          </button>
        </div>
        <BigButton
          label="Export"
          @click="dialogs.open(ExportDialog, { evening: evening.id, provisional: false })"
        />
        <BigButton label="Reopen" @click="reopen(evening.id)" />
        <BigButton
          label="Copy"
          title="Start a new evening with these settings"
          @click="$emit('again', evening)"
        />
        <BigButton
          label="Erase"
          @click="dialogs.open(EraseDialog, { evening: evening.id, title: evening.title })"
        />
        <!-- Staff sign off at the latest evening, even where it had only one laptop. -->
        <MissingLaptops
          v-if="evening === past[0] || evening.id === client.view?.status.linkedEvening"
          :evening="evening.id"
        />
        <template v-if="evening.id === client.view?.status.linkedEvening">
          <p v-if="client.view.status.link !== 'closing'" class="quiet across" role="status">
            {{ client.view.status.linkLine?.words }}
          </p>
        </template>
      </li>
      <li v-if="!showAll && past.length > LISTED_AT_FIRST" class="more grid-row">
        <BigButton :label="`Show all ${past.length} evenings`" @click="showAll = true" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.past {
  align-self: stretch;
  min-height: 0;
  padding: 1rem 0 0.4rem;
}
h2 {
  padding: 0 1.2rem 0.6rem;
  font-size: 1.4rem;
}
li {
  grid-template-columns: minmax(0, 1fr) repeat(4, auto);
  gap: 0.35rem;
  padding: 0.6rem 1.2rem;
  border-top: 1px solid var(--night-lit);
}
.link {
  padding: 0.4rem 0;
  font-size: 1.05rem;
}

li.more {
  grid-template-columns: 1fr;
}
</style>
