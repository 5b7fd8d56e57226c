<script setup lang="ts">
import { computed } from 'vue';
import type { HandView } from '../../../electron/contract/table/felt-view.ts';
import CardFan from '../../ui/CardFan.vue';
import FitText from '../../ui/FitText.vue';
import { toneOf, totalWords } from '../../ui/hand-words.ts';
import { m } from '../../ui/messages.ts';

const { hand, split } = defineProps<{ hand: HandView; split: boolean }>();

const verdict = computed(() => {
  if (hand.blackjack) return undefined;
  if (hand.bust) return 'bust';
  const outcome = hand.result?.outcome;
  if (!outcome) return hand.closedBy === 'double' && !split ? 'doubled' : undefined;
  if (outcome === 'blackjack' || outcome === 'even-money') return undefined;
  return outcome === 'original-bet-lost' ? 'lose' : outcome;
});
</script>

<template>
  <div v-if="hand.cards.length > 0" class="hand one-column" :class="{ split }">
    <CardFan
      :class="{ glory: hand.blackjack }"
      :cards="hand.cards"
      :doubled="hand.closedBy === 'double' && !split"
      :places="6"
      :step="hand.cards.length === 2 && !split ? 0.76 : 0.43"
    />
    <p class="total" :class="hand.blackjack ? 'won' : toneOf(hand)">
      <b :class="{ shrinks: !verdict }"
        ><FitText :text="hand.blackjack ? m.common_blackjack() : totalWords(hand)" :floor="0.5"
      /></b>
      <small v-if="verdict" class="shrinks"
        ><FitText :text="m.projector_table_verdict({ verdict })" :floor="0.5"
      /></small>
    </p>
  </div>
</template>

<style scoped src="./tones.css" />
<style scoped>
.hand {
  --card-width: var(--box-cards);
  flex: 1 1 0;
  justify-items: center;
  gap: 0.6vh;
  min-width: 0;
}
@keyframes glory {
  35% {
    scale: 1.3;
  }
}
.glory {
  animation: glory 900ms 380ms ease-in-out;
  transform-origin: bottom;
  border-radius: 0.8vh;
  box-shadow:
    0 0 0 0.4vh var(--brass),
    0 0 3vh 0.6vh rgb(240 208 137 / 60%);
}
.total {
  display: flex;
  align-items: baseline;
  justify-content: center;
  gap: 0.6vh;
  min-width: 8vh;
  max-width: 100%;
  padding: 0 0.6vw 0.2vh;
  font-size: 5vh;
  white-space: nowrap;
}
b:not(.shrinks) {
  flex: none;
}
small {
  font-size: min(3.3vh, 2vw);
  font-weight: 600;
}
.split .total {
  gap: 0.3vh;
  padding-inline: 0.2vw;
  font-size: 4.5vh;
}
.split small {
  font-size: 1.35vw;
}
</style>
