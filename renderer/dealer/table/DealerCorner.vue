<script setup lang="ts">
import { figure } from '../../../electron/contract/figures.ts';
import type { FeltView } from '../../../electron/contract/table/felt-view.ts';
import CardFan from '../../ui/CardFan.vue';
import FitText from '../../ui/FitText.vue';

defineProps<{ felt: FeltView }>();

const shoeWords = ({ shoe }: FeltView): string =>
  shoe ? (shoe.shuffleNext ? 'Shuffle next' : `Shoe ${shoe.percentLeft}%`) : 'Real cards';
</script>

<template>
  <section v-if="felt.phase === 'betting'" class="corner betting">
    <h2 class="display">Taking bets</h2>
    <p class="quiet">
      <FitText
        :text="`Limits ${figure(felt.minBet)} to ${figure(felt.maxBet)} · ${shoeWords(felt)}`"
      />
    </p>
  </section>
  <section v-else class="corner dealing flex-row" aria-label="Dealer">
    <h2 class="display">
      Dealer<small v-if="felt.shoe" class="quiet shoe">{{ shoeWords(felt) }}</small>
    </h2>
    <div v-if="felt.dealer.cards.length > 0" class="shrinks">
      <CardFan
        :cards="felt.dealer.cards"
        :hole-card="felt.dealer.holeCardDown"
        :step="felt.dealer.cards.length > 2 ? 0.43 : 1.05"
      />
    </div>
    <b v-if="felt.dealer.cards.length > 0" :class="{ 'rose-text': felt.dealer.bust }"
      >{{ felt.dealer.total }}<small v-if="felt.dealer.bust">Bust</small></b
    >
  </section>
</template>

<style scoped>
.corner {
  padding-left: 1rem;
}
.betting {
  align-self: center;
  font-size: 1.1rem;
}
.betting h2 {
  font-size: 1.55rem;
}
.dealing {
  --card-width: 2.9rem;
  gap: 0.7rem;
}
.dealing h2 {
  font-size: 1.15rem;
}
b {
  display: grid;
  justify-items: center;
  font-size: 2.6rem;
  line-height: 0.95;
}
small {
  font-size: 1.05rem;
}
.shoe {
  display: block;
  font: 500 0.95rem var(--text);
  white-space: nowrap;
}
</style>
