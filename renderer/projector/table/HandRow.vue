<script setup lang="ts">
import { computed } from 'vue';
import type { HandView } from '../../../electron/contract/felt-view.ts';
import { figure } from '../../../electron/contract/figures.ts';
import FitText from '../../ui/FitText.vue';
import { briefWords, toneOf } from '../../ui/hand-words.ts';
import IndexCards from '../../ui/IndexCards.vue';

const { hand } = defineProps<{ hand: HandView }>();
const staked = computed(() => !hand.result && !hand.bust);
const words = computed(() => {
  if (staked.value) return figure(hand.bet + hand.extra);
  return hand.bust && hand.result?.outcome !== 'returned' ? 'Bust' : briefWords(hand);
});
</script>

<template>
  <div class="row" :class="toneOf(hand)">
    <IndexCards class="cards" :cards="hand.cards" :places="6" />
    <b>{{ hand.total }}</b>
    <span class="stake">
      <FitText :text="words" />
      <i v-if="staked" class="chip" />
      <i v-if="staked && hand.extra > 0" class="chip" />
    </span>
  </div>
</template>

<style scoped src="./tones.css" />
<style scoped>
.row {
  display: grid;
  grid-template: 6.1vh 4vh / auto minmax(0, 1fr);
  align-items: center;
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
  display: flex;
  align-items: center;
  justify-content: flex-end;
  font-size: 3.1vh;
  font-weight: 600;
}
.chip {
  flex: none;
  width: 2.1vh;
  height: 2.1vh;
  margin-left: 0.5vh;
  border: 0.4vh dashed var(--ivory);
  border-radius: 50%;
  background: var(--brass-line);
}
.chip + .chip {
  margin-left: -1vh;
}
</style>
