<script setup lang="ts">
import { computed } from 'vue';
import type { OwnView, RoomView } from '../../electron/contract/crowd/phone-views.ts';
import { POINTS } from '../../electron/contract/crowd/views.ts';
import { sentenceCase } from '../../electron/contract/figures.ts';
import { vote } from './client.ts';
import NameForm from './NameForm.vue';
import SmallHand from './SmallHand.vue';

const { room, own } = defineProps<{ room: RoomView; own: OwnView }>();

/** The moves are in the order of the dealer's buttons. */
const MOVES = ['hit', 'stand', 'double', 'split', 'surrender'] as const;

const ballot = computed(() => {
  const { table } = room;
  const box = table?.boxes.find(({ number }) => number === table.vote?.box);
  const hand = box?.hands.find(({ toPlay }) => toPlay);
  return table?.vote && hand
    ? { ...table.vote, table: table.number, dealer: table.dealer, hand }
    : null;
});

const advice = computed(() => {
  const { phase, number } = room.table ?? {};
  if (phase === 'dealing') return 'Watch the big screen.';
  if (phase === 'insurance') return 'The table is deciding on insurance.';
  if (phase === 'playing') return 'The hand is being played.';
  if (own.backingNext?.table === number)
    return `You are backing box ${own.backingNext?.box}. Tap another to change.`;
  return `Tap a box to back it. A win is ${POINTS.win} points.`;
});
</script>

<template>
  <section class="panel stack" aria-label="Your move">
    <p v-if="own.removed">The host has taken this phone out of the game. You can still watch.</p>
    <NameForm v-else-if="!own.name" />
    <template v-else-if="ballot">
      <div class="hand flex-row">
        <h2>
          Box {{ ballot.box
          }}<small class="quiet"
            >against {{ ballot.dealer.total === 11 ? 'an ace' : ballot.dealer.total }}</small
          >
        </h2>
        <SmallHand :hand="ballot.hand" :places="5" />
      </div>
      <div
        class="moves side-by-side"
        :class="{ many: ballot.moves.length > 3 }"
        role="group"
        aria-label="Your vote"
      >
        <button
          v-for="move in MOVES.filter((each) => ballot?.moves.includes(each))"
          :key="`${ballot.key} ${move}`"
          :aria-pressed="own.vote?.key === ballot.key && own.vote.move === move"
          @click="vote(ballot.table, ballot.key, move)"
        >
          {{ sentenceCase(move) }}
        </button>
      </div>
    </template>
    <p v-else class="advice">{{ advice }}</p>
    <p v-if="own.name && (ballot || room.verdict)" class="news quiet">
      <template v-if="room.tally">{{ room.tally.percent }}% say {{ room.tally.move }}</template>
      <template v-else-if="room.verdict"
        >Box {{ room.verdict.box }}’s best play was to {{ room.verdict.best }}</template
      >
      <template v-else>The best play scores {{ POINTS.bestPlay }} points</template>
    </p>
  </section>
</template>

<style scoped>
.panel {
  flex: none;
  gap: 0.4rem;
  padding: 0.6rem;
  border-top: 1px solid var(--brass-line);
  background: var(--night);
}
.panel > p {
  text-align: center;
}
.advice {
  font-weight: 600;
}
.hand {
  justify-content: space-between;
  color: var(--brass);
  font-size: 1.7rem;
}
h2 {
  font-size: 1.3rem;
  line-height: 1.05;
}
small {
  display: block;
  font-size: 1rem;
  font-weight: 500;
}
.moves button {
  min-height: 3.6rem;
  padding: 0;
  font-size: 1.4rem;
}
.moves [aria-pressed='false'] {
  background: var(--felt);
}
.many {
  grid-auto-columns: auto;
}
.many button {
  font-size: 1.05rem;
}
.news {
  font-size: 1rem;
}
</style>
