<script setup lang="ts">
import { ref } from 'vue';
import type { OwnView, RoomView } from '../../electron/contract/crowd/phone-views.ts';
import { figure, signed } from '../../electron/contract/figures.ts';
import { money } from '../../electron/contract/money.ts';
import { giveCode, setWaiting } from './client.ts';

defineProps<{ room: RoomView; own: OwnView }>();

const code = ref('');
const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const ordinalOf = (place: number): string =>
  figure(place) + (ENDINGS[ordinals.select(place)] ?? 'th');
</script>

<template>
  <section v-if="own.name" class="plate stack" aria-label="You">
    <h2 class="name" dir="auto">{{ own.name }}</h2>
    <dl v-if="own.guest" class="side-by-side">
      <div class="chips">
        <dt>Chips</dt>
        <dd>{{ figure(own.guest.chips) }}</dd>
      </div>
      <div v-if="own.guest.away > 0">
        <dt>Out</dt>
        <dd>{{ figure(own.guest.away) }}</dd>
      </div>
      <div v-if="own.guest.rank">
        <dt>Place</dt>
        <dd>{{ ordinalOf(own.guest.rank) }}</dd>
      </div>
      <div v-if="own.guest.tickets !== null">
        <dt>Tickets</dt>
        <dd>{{ figure(own.guest.tickets) }}</dd>
      </div>
    </dl>
    <p v-if="own.guest" class="quiet">Guest {{ own.guest.number }}. Chips have no cash value.</p>
    <p v-if="own.standIn" class="quiet">
      The big screen calls you {{ own.standIn }} until the host accepts your name.
    </p>
  </section>

  <section
    v-if="own.guest && own.guest.waiting !== null && !own.guest.seat"
    class="plate stack"
    aria-label="Waiting list"
  >
    <template v-if="own.guest.waiting > 0">
      <p class="large">
        You are {{ own.guest.waiting === 1 ? 'next' : ordinalOf(own.guest.waiting) }} on the waiting
        list
      </p>
      <button @click="setWaiting(false)">Leave the waiting list</button>
    </template>
    <button v-else class="main" @click="setWaiting(true)">Join the waiting list for a box</button>
  </section>

  <form v-if="!own.guest" class="plate stack" @submit.prevent="giveCode(code)">
    <label for="code">To see your own chips, scan the code on your card, or type it here.</label>
    <input
      id="code"
      v-model="code"
      maxlength="20"
      placeholder="XXXX-XXXX-XXXX"
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
    />
    <button>This is my code</button>
  </form>

  <p v-if="room.raised" class="plate">
    <b class="large brass-text">{{ money(room.raised.total, room.raised.currency) }}</b>
    {{ room.raised.countsPledges ? 'raised or pledged' : 'raised' }} for {{ room.raised.title }}
  </p>

  <section v-if="room.leaders.length > 0" class="plate stack" aria-label="The crowd">
    <h2 class="display">The crowd</h2>
    <ol class="lines">
      <li v-for="({ rank, name, score }, index) in room.leaders" :key="index">
        <span class="one-line"
          ><b class="brass-text">{{ rank }}</b> <bdi>{{ name }}</bdi></span
        ><b>{{ score }}</b>
      </li>
    </ol>
    <p v-if="own.rank" class="quiet">
      You are {{ ordinalOf(own.rank) }}, with {{ figure(own.points) }}.
    </p>
  </section>

  <section v-if="own.guest" class="plate stack" aria-label="Statement">
    <h2 class="display">Your chips tonight</h2>
    <ol class="lines">
      <li v-for="({ words, change }, index) in own.guest.statement" :key="index">
        <span class="words">{{ words }}</span><b>{{ signed(change) }}</b>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.name,
.words {
  overflow-wrap: anywhere;
}
.name,
.large {
  font-size: 1.5rem;
  font-weight: 600;
}
dl {
  grid-auto-columns: auto;
}
dl div {
  padding: 0.4rem 0.6rem;
  border-radius: 0.5rem;
  background: var(--deep-felt);
}
dl .chips {
  background: var(--brass-plate);
  color: var(--ink);
}
dd {
  font-size: 1.7rem;
  font-weight: 700;
  line-height: 1.1;
}
.lines .brass-text {
  margin-right: 0.4rem;
}
</style>
