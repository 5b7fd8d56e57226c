<script setup lang="ts">
import { figure } from '../../../electron/contract/figures.ts';
import type { HandView } from '../../../electron/contract/table/felt-view.ts';
import CardFan from '../../ui/CardFan.vue';
import FitText from '../../ui/FitText.vue';
import { briefWords, stakeWords, toneOf, totalWords } from '../../ui/hand-words.ts';
import IndexCards from '../../ui/IndexCards.vue';

const { hand } = defineProps<{ hand: HandView; place: number; roomy: boolean }>();

function verdictWords(): string {
  const net = hand.result?.net ?? 0;
  // The sign alone must do where a word would crowd out the figure.
  if (net === 0 || Math.abs(net) >= 1000) return briefWords(hand);
  return net > 0 ? `Wins ${briefWords(hand)}` : `Loses ${figure(-net)}`;
}
</script>

<template>
  <div
    class="split grid-row"
    :class="[toneOf(hand), { roomy }]"
    role="group"
    :aria-label="`Hand ${place}`"
  >
    <div v-if="roomy && hand.cards.length <= 3" class="cards"><CardFan :cards="hand.cards" /></div>
    <IndexCards v-else class="cards" :cards="hand.cards" :places="5" />
    <b><FitText :text="totalWords(hand)" :floor="0.6" /></b>
    <span class="verdict">
      <FitText
        :text="
          roomy || hand.result || hand.status === 'to-play' || hand.bust
            ? verdictWords()
            : `Bet ${figure(hand.bet + hand.extra)}`
        "
        :floor="0.6"
      />
    </span>
    <span v-if="roomy" class="stake"
      ><FitText :text="`Hand ${place} · Bet ${stakeWords(hand)}`"
    /></span>
  </div>
</template>

<style scoped>
.split {
  --card-width: 2.9rem;
  flex: 0 1 3.9rem;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 4.1rem;
  column-gap: 0.2rem;
  min-height: 0;
  padding: 0.15rem 0.25rem 0.15rem 0.2rem;
  border-radius: 0.45rem;
  background: rgb(0 0 0 / 28%);
  text-align: right;
}
.roomy {
  flex-basis: 6.4rem;
  grid-template-rows: minmax(0, 1fr) auto auto;
  padding-block: 0.25rem;
}
.cards {
  grid-row: 1 / 3;
  align-items: center;
  height: 100%;
  min-height: 0;
}
div.cards:not(.indices) {
  display: flex;
}
b {
  font-size: 1.6rem;
  line-height: 1;
}
.roomy b {
  font-size: 2.2rem;
}
.verdict {
  font-size: 0.92rem;
  font-weight: 600;
}
.roomy .verdict {
  align-self: start;
  padding-bottom: 0.4rem;
  font-size: 1.05rem;
}
.stake {
  grid-column: 1 / -1;
  font-size: 0.95rem;
  text-align: left;
}
.to-play {
  background: var(--brass-plate);
  color: var(--ink);
}
.won .verdict {
  color: var(--brass);
}
.lost {
  background: var(--claret);
}
</style>
