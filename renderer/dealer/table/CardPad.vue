<script setup lang="ts">
// The pad lies over the boxes' buttons, none of which is live while a card is wanted.
import { ref } from 'vue';
import type { Rank, Suit, Wanted } from '../../../electron/contract/table/felt-view.ts';
import { PIPS } from '../../ui/suits.ts';
import BigButton from '../controls/BigButton.vue';
import { useTableActions } from './actions.ts';
import { keyCard, noteTyping, RANKS } from './real-cards.ts';

defineProps<{ wanted: Wanted; asking: string }>();

const SUITS: Record<Suit, string> = { S: 'Spades', H: 'Hearts', D: 'Diamonds', C: 'Clubs' };
/** Nobody deals two real cards as quickly as this. */
const DOUBLE_TAP_MS = 250;

const actions = useTableActions();
const suit = ref<Suit | null>(null);
let lastTap = -Infinity;

function tap(rank: Rank, { detail, timeStamp }: MouseEvent): void {
  if (actions.pause.on.value || (detail > 1 && timeStamp - lastTap < DOUBLE_TAP_MS)) return;
  noteTyping(false);
  keyCard(rank, suit.value);
  [suit.value, lastTap] = [null, timeStamp];
}
</script>

<template>
  <section class="pad grid-row" :class="{ peek: wanted.kind === 'peek' }" aria-label="Key in">
    <h2 class="heading one-line" role="status">{{ asking }}</h2>
    <template v-if="wanted.kind === 'peek'">
      <BigButton
        look="claret"
        label="Blackjack"
        note="Y"
        @click="actions.send({ type: 'peek', blackjack: true })"
      />
      <BigButton
        look="brass"
        label="No blackjack"
        note="N, or Enter"
        @click="actions.send({ type: 'peek', blackjack: false })"
      />
    </template>
    <template v-else>
      <div class="suits grid-row" role="group" aria-label="The suit, if you like">
        <span class="quiet">Suit first,<br />if you like</span>
        <BigButton
          v-for="(name, each) in SUITS"
          :key="each"
          :class="each"
          :look="suit === each ? 'ivory' : 'dark'"
          :aria-label="name"
          :aria-pressed="suit === each"
          @click="suit = suit === each ? null : each"
        >
          <svg viewBox="0 0 100 100" aria-hidden="true"><path :d="PIPS[each]" /></svg>
        </BigButton>
      </div>
      <div class="ranks grid-row">
        <BigButton
          v-for="rank in RANKS"
          :key="rank"
          look="ivory"
          :label="rank === 'T' ? '10' : rank"
          @click="tap(rank, $event)"
        />
      </div>
    </template>
  </section>
</template>

<style scoped>
.pad {
  --button-padding: 0;

  position: absolute;
  inset: auto 0.3rem -0.2rem;
  z-index: 1;
  grid-template: repeat(2, max(4rem, 9.2vh)) / minmax(0, 1fr) auto;
  gap: 0.3rem;
  padding: 0.3rem;
  border: 1px solid var(--brass);
  border-radius: 0.75rem;
  background: var(--night);
}

.pad button {
  height: 100%;
}

h2 {
  padding-left: 0.8rem;
  font-size: 2rem;
}

.suits,
.ranks {
  grid-auto-flow: column;
  gap: 0.3rem;
  height: 100%;
}

.suits {
  grid-template-columns: auto repeat(4, 5.7rem);
  text-align: right;
}

.suits span {
  padding-right: 0.5rem;
}

svg {
  width: 1.8rem;
  fill: currentcolor;
}

:is(.H, .D) svg {
  fill: #f2707d;
}

:is(.H, .D)[aria-pressed='true'] svg {
  fill: var(--red);
}

.ranks {
  --button-text: 2.4rem;

  grid-auto-columns: minmax(0, 1fr);
  grid-column: 1 / -1;
}

.peek {
  --button-text: 2rem;

  grid-template-columns: minmax(0, 1fr) 20rem 20rem;
}

.peek > * {
  grid-row: span 2;
}
</style>
