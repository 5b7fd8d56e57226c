<script setup lang="ts">
import { computed } from 'vue';
import type { HandView } from '../../../electron/contract/table/felt-view.ts';
import FitText from '../../ui/FitText.vue';
import { briefWords, toneOf } from '../../ui/hand-words.ts';
import IndexCards from '../../ui/IndexCards.vue';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';

const { hand } = defineProps<{ hand: HandView; narrow: boolean }>();
const staked = computed(() => !hand.result && !hand.bust);
/** A bet has one chip beside it and a double two, where the figure leaves them room. */
const chips = computed(() => (staked.value && hand.bet < 1000 ? 1 + Math.sign(hand.extra) : 0));
const words = computed(() => {
  if (staked.value) return figure(hand.bet + hand.extra);
  return hand.bust && hand.result?.outcome !== 'returned' ? m.common_bust() : briefWords(hand);
});
</script>

<template>
  <div class="row grid-row" :class="[toneOf(hand), { wide: !narrow && hand.cards.length <= 4 }]">
    <IndexCards class="cards" :cards="hand.cards" :places="6" />
    <b>{{ hand.total }}</b>
    <span class="stake flex-row">
      <FitText :text="words" :floor="0.5" />
      <svg v-if="chips" class="chips" :viewBox="`0 0 ${12 + chips * 8} 20`" aria-hidden="true">
        <g v-for="place in chips" :key="place" :transform="`translate(${2 + place * 8} 10)`">
          <circle r="9.5" fill="var(--brass-line)" stroke="var(--night)" />
          <circle
            r="7.5"
            fill="none"
            stroke="var(--ivory)"
            stroke-width="3"
            stroke-dasharray="2.4 3.5"
          />
          <circle r="4.5" fill="var(--brass)" />
        </g>
      </svg>
    </span>
  </div>
</template>

<style scoped src="./tones.css" />
<style scoped>
.row {
  grid-template: 6.1vh 4vh / auto minmax(0, 1fr);
  column-gap: 0.5vw;
  padding: 0.35vh 0.5vh 0;
}
.cards {
  grid-column: 1 / -1;
  height: 100%;
}
b {
  padding-left: 0.2vh;
  font-size: 4.5vh;
  line-height: 0.85;
}
.stake {
  justify-content: flex-end;
  font-size: 3.1vh;
  font-weight: 600;
}
.chips {
  flex: none;
  height: 2.2vh;
  margin: 0.3vh 0 0 0.4vh;
}
.wide {
  grid-template: 5.7vh 4vh / minmax(0, max-content) minmax(8vh, 1fr);
  column-gap: 0.2vw;
  padding: 0.4vh 0.8vh 0.35vh 0.5vh;
}
.wide .cards {
  grid-area: 1 / 1 / 3;
  align-self: center;
  height: 8.4vh;
}
.wide b {
  font-size: 5.2vh;
  text-align: right;
}
</style>
