<script setup lang="ts">
import { DoorOpen } from '@lucide/vue';
import pLimit from 'p-limit';
import { ref, shallowRef, useTemplateRef } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import type { BriefGuest, Standing } from '../../../electron/contract/guests/standings.ts';
import type { Action } from '../../../electron/contract/requests.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import EmptyState from '../controls/EmptyState.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSubmission } from '../controls/submission.ts';
import { useFeatureParts, type NamedGuest } from '../feature.ts';
import GuestFinder from '../guests/GuestFinder.vue';
import ArrivalCard from './ArrivalCard.vue';
import NotHereYet from './NotHereYet.vue';

/** An arrival is the guest on the card, and all whom Take back would mark as not here. */
interface Arrival {
  readonly guest: string;
  readonly letIn: readonly string[];
  /** The card as it was before more of the party came in. */
  readonly earlier?: Arrival;
}

const client = useClient();
const limit = ref(150);
const { answer: arrivals } = useAnswer(() => ({ type: 'arrivals', limit: limit.value }));
const { refusal, submit } = useSubmission();
const arrival = shallowRef<Arrival | null>(null);
const wasTakenBack = ref(false);
const guestPanels = useFeatureParts('guestPanel');
const finder = useTemplateRef('finder');
const card = useTemplateRef('card');
const oneAtATime = pLimit(1);

/** The action lets in the guests with these `ids`. With no `guest`, they join the card's guest. */
const letIn = (action: Action | null, ids: readonly string[], guest?: string): Promise<boolean> =>
  oneAtATime(async () => {
    if (action && !(await submit(action))) return false;
    const before = guest ? { guest, letIn: [] } : arrival.value;
    if (before && (guest || ids.length > 0))
      arrival.value = {
        ...before,
        letIn: [...before.letIn, ...ids],
        earlier: guest ? undefined : before,
      };
    wasTakenBack.value = false;
    finder.value?.focus();
    return true;
  });

const checkIn = (guests: string[]): Promise<boolean> =>
  letIn(guests.length > 0 ? { type: 'check-in', guests } : null, guests);

/** A guest who is marked as here is checked in too, since the mark may be a cashier's slip. */
const greet = ({ id, presence }: Pick<Standing, 'id' | 'presence'>): Promise<boolean> =>
  letIn({ type: 'check-in', guests: [id] }, presence === 'expected' ? [id] : [], id);

function admitWalkIn(name: string, beside?: string): Promise<boolean> {
  const guest = crypto.randomUUID();
  return letIn(
    { type: 'check-in-walk-in', guest, name, beside },
    [guest],
    beside ? undefined : guest,
  );
}

const nameGuest = ({ id }: BriefGuest, name: string): Promise<boolean> =>
  letIn({ type: 'name-guest', guest: id, name }, [id]);

async function awaitGuest(): Promise<NamedGuest | undefined> {
  await finder.value?.settled();
  const guest = arrival.value?.guest;
  const reply = guest && !refusal.value ? await client.ask({ type: 'party', guest }) : undefined;
  return reply?.ok ? reply.value.find(({ id }) => id === guest) : undefined;
}

/** Under a PIN, a door or a cashier may take back only its last entry, and not the whole party's. */
async function takeBack({ guest, letIn: ids, earlier }: Arrival): Promise<void> {
  const isOneEntry = client.view?.status.pin.set && !client.screens.includes('Table');
  const kept = (isOneEntry && earlier) || null;
  const guests = ids.length > 0 ? ids.slice(kept?.letIn.length) : [guest];
  if (await oneAtATime(() => submit({ type: 'take-back-check-in', guests })))
    [arrival.value, wasTakenBack.value] = [kept, true];
  finder.value?.focus();
}
</script>

<template>
  <main class="door screen">
    <section class="panel desk head-and-body" aria-label="Check in">
      <header class="flex-row">
        <h2 role="status">
          <b>{{ figure(arrivals?.here ?? 0) }}</b> of {{ figure(arrivals?.total ?? 0) }} here
        </h2>
        <progress :value="arrivals?.here ?? 0" :max="arrivals?.total || 1" aria-hidden="true" />
      </header>
      <GuestFinder
        ref="finder"
        v-model:refusal="refusal"
        at="door"
        :rows="6"
        :take="greet"
        :take-new="(name) => admitWalkIn(name)"
        @bare-enter="card?.checkInTheRest()"
      >
        <NotHereYet
          v-if="arrivals"
          v-model:limit="limit"
          :arrivals
          @pick="greet({ id: $event, presence: 'expected' })"
        />
      </GuestFinder>
    </section>
    <section class="welcome panel" aria-label="Latest arrival">
      <ArrivalCard
        v-if="arrival"
        ref="card"
        :key="arrival.guest"
        :class="{ earlier: refusal }"
        :guest="arrival.guest"
        :is-new="arrival.letIn.length > 0"
        :check-in
        :name-guest
        :add-guest="(name) => admitWalkIn(name, arrival?.guest)"
        @take-back="takeBack(arrival)"
      />
      <EmptyState
        v-else
        :icon="DoorOpen"
        :heading="wasTakenBack ? 'Taken back' : 'Who is at the door?'"
      >
        Type three letters, a number or a table, and press Enter. For somebody who is not on the
        list, type their whole name.
      </EmptyState>
      <component
        :is="panel"
        v-for="(panel, index) in guestPanels"
        :key="index"
        class="guest-panel"
        :idle="!arrival"
        :await-guest
        @done="finder?.focus()"
      />
      <RefusalLine class="refused" :message="refusal" />
    </section>
  </main>
</template>

<style scoped>
.door {
  grid-template-columns: 31rem minmax(0, 1fr);
}
.desk {
  gap: 0.5rem;
  padding: 0.5rem 0.7rem 0.3rem;
}
header {
  gap: 1rem;
}
h2 {
  color: var(--mist);
  font-size: 1.4rem;
  font-weight: 500;
}
h2 b {
  color: var(--brass);
  font-size: 1.8rem;
}
progress {
  flex: 1;
  height: 0.5rem;
  overflow: hidden;
  border-radius: 1rem;
  appearance: none;
}
::-webkit-progress-bar {
  background: var(--night-lit);
}
::-webkit-progress-value {
  background: var(--brass);
}
.guest-panel {
  margin: -0.5rem 1.2rem 1rem;
}
.welcome {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  position: relative;
  background: radial-gradient(
    ellipse at 50% 30%,
    var(--felt-lit),
    var(--felt) 55%,
    var(--deep-felt)
  );
}
/* After a refusal the card is dimmed, because it does not answer what was just typed. */
.earlier {
  opacity: 0.35;
}
.refused {
  position: absolute;
  inset: 0.7rem 0.7rem auto;
  min-height: 3.2rem;
  font-size: 1.3rem;
}
</style>
