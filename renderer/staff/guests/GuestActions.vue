<script setup lang="ts">
// All that this job can do for the chosen guest, the likeliest first.
import { computed } from 'vue';
import type { Entry } from '../../../electron/contract/cashier/doubts.ts';
import type { StaffGuest, StaffView } from '../../../electron/contract/staff/views.ts';
import { ENTRIES } from '../../ui/cashier-entries.ts';
import { FeatureSlot } from '../../ui/feature-slot.ts';
import { CASHIER } from '../cashier/words.ts';
import { canEnter, enter } from '../connection.ts';
import { useFeatures } from '../feature.ts';
import GuestRow from './GuestRow.vue';
import type { Sheet } from './sheet.ts';
import { GUESTS } from './words.ts';

const { view, guest, party } = defineProps<{
  view: StaffView;
  guest: StaffGuest;
  party: readonly StaffGuest[];
}>();
const emit = defineEmits<{
  choose: [guest: StaffGuest];
  open: [sheet: Sheet];
  finish: [guest: string];
}>();

const OUT_AND_IN = ['chips-out', 'chips-in'] as const;
const EVERY_ENTRY = Object.keys(ENTRIES) as Entry[];

const askFeatures = useFeatures();
const featureButtons = computed(() =>
  askFeatures((feature) =>
    feature.guestButtons?.(view, guest, (draw) => emit('open', { kind: 'feature', guest, draw })),
  ),
);
const isExpected = computed(() => guest.presence === 'expected');
const toCome = computed(() => [guest, ...party].filter(({ presence }) => presence === 'expected'));

function checkIn(guests: readonly StaffGuest[]): void {
  void enter({ type: 'check-in', guests: guests.map(({ id }) => id) }, GUESTS.checkedIn(guests));
  emit('finish', guest.id);
}

function confirm(): void {
  void enter({ type: 'confirm-names', guests: [guest.id] }, GUESTS.confirmed(guest.name));
  emit('finish', guest.id);
}
</script>

<template>
  <fieldset class="stack" :disabled="!canEnter">
    <template v-if="guest.door?.typed">
      <button class="button main large" @click="confirm">{{ GUESTS.confirm }}</button>
      <button class="button" @click="emit('open', { kind: 'match', guest })">
        {{ GUESTS.onTheList }}
      </button>
    </template>
    <template v-else-if="guest.door">
      <button v-if="isExpected" class="button main large" @click="checkIn([guest])">
        {{ GUESTS.checkIn(guest) }}
      </button>
      <button
        v-if="toCome.length > Number(isExpected)"
        class="button"
        :class="{ main: !isExpected }"
        @click="checkIn(toCome)"
      >
        {{ GUESTS.checkInParty(toCome.length, isExpected) }}
      </button>
      <button
        v-if="guest.door.unnamed"
        class="button"
        @click="emit('open', { kind: 'name', guest })"
      >
        {{ GUESTS.giveName }}
      </button>
    </template>
    <FeatureSlot v-for="(drawn, at) in featureButtons" :key="at" :drawn />
    <div v-if="view.job === 'croupier'" class="side-by-side">
      <button
        v-for="entry in OUT_AND_IN"
        :key="entry"
        class="button main large"
        @click="emit('open', { kind: 'chips', guest, entries: [entry] })"
      >
        {{ ENTRIES[entry].label }} <small>{{ CASHIER.atTheTable[entry] }}</small>
      </button>
    </div>
    <div v-else class="buttons">
      <button
        v-if="view.cashier"
        class="button slim"
        @click="emit('open', { kind: 'chips', guest, entries: EVERY_ENTRY })"
      >
        {{ GUESTS.chips }}
      </button>
      <template v-if="!guest.door?.typed && !isExpected">
        <button
          v-if="view.door?.hasCodes"
          class="button slim"
          @click="emit('open', { kind: 'code', guest })"
        >
          {{ GUESTS.theirCode }}
        </button>
        <button
          class="button slim"
          @click="emit('open', { kind: 'walk-in', name: '', beside: guest.id })"
        >
          {{ GUESTS.plusOne }}
        </button>
      </template>
    </div>
  </fieldset>
  <section v-if="party.length > 0" class="party stack" :aria-label="GUESTS.party">
    <h2 class="subheading">{{ GUESTS.party }}</h2>
    <GuestRow
      v-for="other in party"
      :key="other.id"
      :guest="other"
      @click="emit('choose', other)"
    />
  </section>
</template>

<style scoped>
fieldset {
  min-width: 0;
  padding: 0;
  border: 0;
}
.buttons:empty {
  display: none;
}
.large small {
  font-size: 0.65em;
}
.party {
  margin-bottom: 0.6em;
  padding-left: 0.7em;
  border-left: 2px solid var(--brass-faint);
}
.party h2 {
  margin: 0;
}
</style>
