<script setup lang="ts">
import { ref, shallowRef, useTemplateRef } from 'vue';
import type { Cause } from '../../../electron/contract/donations/cause.ts';
import { money } from '../../../electron/contract/money.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import type { NamedGuest } from '../feature.ts';
import GuestFinder from '../guests/GuestFinder.vue';
import { useDialogs } from '../stores/dialogs.ts';
import DonationDetailsDialog from './DonationDetailsDialog.vue';
import DonationPad from './DonationPad.vue';
import RequestList from './RequestList.vue';
import { donorWords, stateWords } from './words.ts';

defineProps<{ cause: Cause }>();

const { answer: latestDonations } = useAnswer(() => ({ type: 'donations', limit: 20 }));
const giver = shallowRef<NamedGuest | null>();
const lastDonationWords = ref('');
const refusal = ref<string | null>(null);
const finder = useTemplateRef('finder');
const pad = useTemplateRef('pad');

function start(whom?: null): void {
  giver.value = whom;
  pad.value?.start();
}

function serve({ id, number, name }: NamedGuest): boolean {
  giver.value = { id, number, name };
  return true;
}

async function awaitGuest(): Promise<NamedGuest | null | undefined> {
  await finder.value?.settled();
  return giver.value;
}

function finish(words: string, isStillShown: boolean): void {
  lastDonationWords.value = words;
  if (isStillShown) giver.value = undefined;
}
</script>

<template>
  <div class="take side-by-side">
    <nav class="finder-panel panel one-column" aria-label="Guests">
      <GuestFinder ref="finder" v-model:refusal="refusal" :take="serve" :rows="5" @chosen="start()">
        <div class="picker">
          <BigButton
            class="small-buttons keeps-size"
            label="From a sponsor, or nobody in particular"
            @click="start(null)"
          />
          <RequestList />
          <h2 class="heading underlined">The latest</h2>
          <ul>
            <li v-for="row in latestDonations?.rows" :key="row.id">
              <button @click="useDialogs().open(DonationDetailsDialog, { row })">
                <b class="one-line">{{ donorWords(row) }}</b>
                <b :class="{ struck: row.reversed }">{{ money(row.amount, row.currency) }}</b>
                <span>{{ stateWords(row) }}</span>
              </button>
            </li>
          </ul>
          <p v-if="latestDonations?.rows.length === 0" class="nothing-yet">No donation yet.</p>
        </div>
      </GuestFinder>
      <RefusalLine :message="refusal" />
    </nav>
    <section class="panel head-and-body" aria-label="The donation" @keydown.esc="finder?.focus()">
      <header class="spread-row spaced">
        <h2 class="one-line heading">
          {{
            giver === null
              ? 'A sponsor, or nobody in particular'
              : (giver?.name ?? 'Who is giving?')
          }}
        </h2>
        <p class="one-line" role="status">
          {{
            giver
              ? `Guest ${giver.number}`
              : giver === null
                ? ''
                : lastDonationWords || 'A name and Enter, an amount’s key, and how it was paid.'
          }}
        </p>
      </header>
      <DonationPad ref="pad" :cause :giver :await-guest @sent="finder?.focus()" @done="finish" />
    </section>
  </div>
</template>

<style scoped>
.take {
  grid-template-columns: 24rem minmax(0, 1fr);
}
.picker {
  min-height: 0;
  padding: 0.2rem 0 0;
}

.struck {
  text-decoration: line-through;
}
section {
  gap: 0.6rem;
  padding: 0.7rem;
}
header {
  font-size: 1.2rem;
}
header h2 {
  flex: none;
  max-width: 75%;
  font-size: 1.7rem;
}
</style>
