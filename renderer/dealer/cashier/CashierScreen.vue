<script setup lang="ts">
import { HandCoins } from '@lucide/vue';
import { ref, shallowRef, useTemplateRef } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { figure } from '../../../electron/contract/figures.ts';
import { useAnswer } from '../controls/answer.ts';
import EmptyState from '../controls/EmptyState.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { useFeatureParts, type NamedGuest } from '../feature.ts';
import GuestFinder from '../guests/GuestFinder.vue';
import StatementLines from '../history/StatementLines.vue';
import CashierWindow from './CashierWindow.vue';
import { isCroupier, type MadeEntry } from './entries.ts';
import LastEntry from './LastEntry.vue';

defineProps<{ evening: EveningView }>();

const MOST_LISTED = 200;

const { answer: chipsOut } = useAnswer(() => ({ type: 'chips-away' }));
const served = shallowRef<NamedGuest>();
/** A guest's statement stays up after their entry, in case the entry is to be reversed. */
const lastServed = shallowRef<NamedGuest>();
const lastEntry = shallowRef<MadeEntry>();
const waitingLists = useFeatureParts('waitingList');
const refusal = ref<string | null>(null);
const finder = useTemplateRef('finder');
const desk = useTemplateRef('desk');

function serve({ id, number, name }: NamedGuest): boolean {
  served.value = lastServed.value = { id, number, name };
  return true;
}

/** The focus moves before the guest is found, so that an amount is never taken for their number. */
function startEntry(): void {
  served.value = undefined;
  desk.value?.start();
}

function pick(guest: NamedGuest): void {
  startEntry();
  serve(guest);
}

async function awaitGuest(): Promise<NamedGuest | undefined> {
  await finder.value?.settled();
  return served.value;
}
</script>

<template>
  <main class="cashier screen">
    <nav class="finder-panel panel one-column" aria-label="Guests">
      <GuestFinder
        ref="finder"
        v-model:refusal="refusal"
        :take="serve"
        :rows="6"
        @chosen="startEntry"
      >
        <div class="picker">
          <component :is="list" v-for="(list, index) in waitingLists" :key="index" />
          <h2 class="heading underlined">
            Still have chips out{{ chipsOut?.length ? `: ${figure(chipsOut.length)}` : '' }}
          </h2>
          <ul>
            <li v-for="guest in chipsOut?.slice(0, MOST_LISTED)" :key="guest.id">
              <button :aria-current="guest.id === served?.id" @click="pick(guest)">
                <b class="one-line">{{ guest.name }}</b>
                <span>{{ figure(guest.away) }} out</span>
                <span>Guest {{ guest.number }}</span>
              </button>
            </li>
          </ul>
          <p v-if="chipsOut?.length === 0" class="nothing-yet">Nobody has any chips out.</p>
        </div>
      </GuestFinder>
      <RefusalLine :message="refusal" />
    </nav>
    <CashierWindow
      ref="desk"
      v-model:last-entry="lastEntry"
      class="panel"
      :served
      :await-guest
      :away="chipsOut?.find(({ id }) => id === served?.id)?.away ?? 0"
      :evening
      @leave="finder?.focus()"
      @entered="served?.id === $event && (served = undefined)"
    />
    <LastEntry
      v-if="isCroupier(evening) && lastEntry"
      :key="lastEntry.id"
      class="panel"
      :entry="lastEntry"
      @taken-back="((lastEntry = undefined), finder?.focus())"
    />
    <StatementLines
      v-else-if="!isCroupier(evening) && lastServed"
      :key="lastServed.id"
      class="panel"
      :guest="lastServed.id"
      :brief="lastServed.name"
    />
    <EmptyState v-else class="panel" :icon="HandCoins" heading="Other games">
      Hand out real chips, and count them back in. A hand at the table can go on meanwhile.
    </EmptyState>
  </main>
</template>

<style scoped>
.cashier {
  grid-template-columns: 20rem minmax(0, 1fr) 18rem;
}

.picker {
  min-height: 0;
  padding: 0;
}
</style>
