<script setup lang="ts">
import { computed } from 'vue';
import type { BoxView } from '../../../electron/contract/table/felt-view.ts';
import type { Rules } from '../../../electron/contract/table/rules.ts';
import BoxTags from '../../ui/BoxTags.vue';
import CardFan from '../../ui/CardFan.vue';
import FitText from '../../ui/FitText.vue';
import { fullWords, stakeWords, toneOf, totalWords } from '../../ui/hand-words.ts';
import SplitHand from './SplitHand.vue';

const { box } = defineProps<{ box: BoxView; rules: Rules }>();
const onlyHand = computed(() => (box.hands.length === 1 ? box.hands[0] : undefined));
</script>

<template>
  <div class="hands flex-column">
    <div v-if="onlyHand?.cards.length" class="hand one-column" :class="toneOf(onlyHand)">
      <div class="cards centred-row">
        <CardFan
          :cards="onlyHand.cards"
          :doubled="onlyHand.closedBy === 'double'"
          :places="7"
          :step="onlyHand.cards.length === 2 ? 0.78 : 0.43"
        />
      </div>
      <b v-if="onlyHand.blackjack" class="total badge blackjack">Blackjack</b>
      <b v-else-if="onlyHand.bust" class="total badge bust">{{ onlyHand.total }} Bust</b>
      <b v-else class="total">{{ totalWords(onlyHand) }}</b>
      <p class="verdict"><FitText :text="fullWords(onlyHand, rules)" /></p>
      <p class="stake"><FitText :text="`Bet ${stakeWords(onlyHand)}`" /></p>
    </div>
    <SplitHand
      v-for="(hand, index) in onlyHand ? [] : box.hands"
      :key="index"
      :hand
      :place="index + 1"
      :roomy="box.hands.length === 2"
    />
    <BoxTags :box />
  </div>
</template>

<style scoped>
.hands {
  justify-content: center;
  gap: 0.15rem;
  padding: 0.25rem 0.35rem;
  text-align: center;
}
.hand {
  --card-width: 4.4rem;
}
.hand:has(+ .tags p) {
  --card-width: 3.8rem;
}
.cards {
  height: calc(var(--card-width) * 1.4);
}
.total {
  height: 2.7rem;
  margin: 0.3rem 0 0.1rem;
  font-size: 2.7rem;
  line-height: 2.5rem;
}
.badge {
  border: 1px solid;
  border-radius: 0.55rem;
  font-size: 1.75rem;
}
.blackjack {
  background: var(--night);
  color: var(--brass);
}
.bust {
  border-color: var(--rose);
  background: var(--claret);
}
.verdict {
  font-size: 1.25rem;
  font-weight: 600;
}
.won .verdict {
  color: var(--brass);
}
.lost .verdict {
  color: var(--rose);
}
.stake {
  color: var(--mist);
  font-size: 1.05rem;
}
.to-play .stake {
  color: var(--ivory);
}
.tags {
  flex: none;
}
</style>
