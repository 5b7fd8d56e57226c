<script setup lang="ts">
import pLimit from 'p-limit';
import { computed, useTemplateRef } from 'vue';
import type { Entry } from '../../../electron/contract/cashier/doubts.ts';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { counted, figure } from '../../../electron/contract/figures.ts';
import { ENTRIES } from '../../ui/cashier-entries.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { printedKeyOf } from '../controls/printed-key.ts';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSubmission } from '../controls/submission.ts';
import { askToConfirm } from '../dialogs/confirm.ts';
import { useFeatureParts, type NamedGuest } from '../feature.ts';
import ChipCounter from './ChipCounter.vue';
import { entriesAt, guessEntry, isCroupier, prepareEntry, type MadeEntry } from './entries.ts';

const { served, awaitGuest, away, evening } = defineProps<{
  served: NamedGuest | undefined;
  awaitGuest: () => Promise<NamedGuest | undefined>;
  away: number;
  evening: EveningView;
}>();
const emit = defineEmits<{ leave: []; entered: [guest: string] }>();

const { answer } = useAnswer(() => ({ type: 'guests', text: `#${served?.number ?? 0}`, limit: 1 }));
const guest = computed(() => answer.value?.guests.find(({ id }) => id === served?.id));
const likeliest = computed(() => guessEntry(away, evening));
const guestPanels = useFeatureParts('guestPanel');
const counter = useTemplateRef('counter');
const amount = computed(() => counter.value?.total ?? null);
const lastEntry = defineModel<MadeEntry>('lastEntry');
const { refusal, submit } = useSubmission();
/** Each guest's visit has a number, so that a late answer leaves the next guest's entry alone. */
let visit = 0;
let visitBeingEntered = -1;
/** A submission that is made while another is unanswered would be dropped as a double tap. */
const oneAtATime = pLimit(1);

function start(): void {
  [visit, refusal.value] = [visit + 1, null];
  counter.value?.clear();
  counter.value?.focus();
}
defineExpose({ start });

async function enter(wanted: Entry | null): Promise<void> {
  const [thisVisit, chips] = [visit, amount.value ?? (wanted === 'cash-out' ? 0 : NaN)];
  if (visitBeingEntered === thisVisit) return;
  if (Number.isNaN(chips)) return void (refusal.value = 'Count the chips first. For none, type 0.');
  [visitBeingEntered, refusal.value] = [thisVisit, null];
  emit('leave');
  const found = await awaitGuest();
  const { entry, done, question } = found ? await prepareEntry(wanted, found, chips, evening) : {};
  function finish(): void {
    const id = useClient().lastDone;
    lastEntry.value = id && done ? { id, words: done } : undefined;
    if (thisVisit !== visit || !found) return;
    counter.value?.clear();
    emit('entered', found.id);
    emit('leave');
  }
  const action = found && entry && { type: entry, guest: found.id, amount: chips };
  if (action && question) askToConfirm({ ...question, no: 'Go back', action, done: finish });
  else if (action && (await oneAtATime(() => submit(action)))) finish();
  else if (action && thisVisit === visit) counter.value?.focus();
  if (visitBeingEntered === thisVisit) visitBeingEntered = -1;
}

function onKey(event: KeyboardEvent): void {
  const key = printedKeyOf(event);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === 'escape') return emit('leave');
  const entry = entriesAt(evening).find((each) => ENTRIES[each].key.toLowerCase() === key);
  if (!entry && !(key === 'enter' && event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (!event.repeat) void enter(entry ?? null);
}

const isBarred = (entry: Entry): boolean =>
  !guest.value ||
  (entry !== 'cash-out' && !((amount.value ?? NaN) >= (entry === 'final-count' ? 0 : 1)));
</script>

<template>
  <section class="desk one-column spaced" aria-label="The count" @keydown="onKey">
    <header>
      <h2 class="one-line heading">{{ served?.name ?? 'Who is next?' }}</h2>
      <RefusalLine v-if="refusal" class="state" :message="refusal" />
      <p v-else-if="guest" class="quiet state" role="status">
        Guest {{ guest.number }} has <b>{{ counted(guest.finalChips, 'chip') }}</b> here{{
          away > 0 ? `, and ${figure(away)} out` : ''
        }}{{ guest.presence === 'cashed-out' ? ', and has cashed out' : '' }}.
      </p>
      <p v-else class="state" role="status">
        {{ lastEntry?.words ?? 'Type a name and Enter, then an amount and its key.' }}
      </p>
    </header>
    <ChipCounter
      ref="counter"
      :chips="evening.show.chips"
      :class="{ idle: !served, short: guestPanels.length > 0 }"
    />
    <footer v-if="guest?.presence === 'cashed-out' && !isCroupier(evening)" class="equal-columns">
      <BigButton
        look="brass"
        label="Bring back in"
        @click="submit({ type: 'mark-guest', guest: guest.id, presence: 'here' })"
      />
    </footer>
    <footer v-else class="equal-columns">
      <BigButton
        v-for="entry in entriesAt(evening)"
        :key="entry"
        :look="entry === likeliest ? 'brass' : 'dark'"
        :barred="isBarred(entry)"
        @click="enter(entry)"
      >
        <span class="entry"
          ><b>{{ ENTRIES[entry].label }}</b> <small>{{ ENTRIES[entry].note }}</small>
          <small
            >{{ ENTRIES[entry].key }}{{ entry === likeliest && served ? ' or Enter' : '' }}</small
          ></span
        >
      </BigButton>
    </footer>
    <component
      :is="panel"
      v-for="(panel, index) in guestPanels"
      :key="index"
      :idle="!served"
      :await-guest
      @done="emit('leave')"
    />
  </section>
</template>

<style scoped>
.desk {
  grid-template-rows: auto minmax(0, 1fr) auto;
  padding: 0.7rem;
}

h2 {
  font-size: 1.7rem;
}

.state {
  min-height: 2.4rem;
  align-content: center;
  font-size: 1.15rem;
}

.state b {
  color: var(--ivory);
}

.desk .short {
  --button-height: 3.7rem;
}

.idle {
  opacity: 0.6;
}

footer {
  --button-height: 4.6rem;
  --button-padding: 0.1rem;

  gap: 0.3rem;
}

.entry {
  display: grid;
}

small {
  font-size: 0.9rem;
}
</style>
