<script setup lang="ts">
import type { ClockView } from '../../../../electron/contract/table-games/views.ts';
import type { CardsView } from '../../../../electron/contract/table/felt-view.ts';
import { m } from '../../../ui/messages.ts';
import HandOfCards from '../../parts/HandOfCards.vue';
import ClockRing from './ClockRing.vue';

defineProps<{
  dealer: CardsView & { readonly holeCardDown?: boolean };
  clock?: ClockView | null;
}>();
</script>

<template>
  <div class="dealer flex-row" role="group" :aria-label="m.common_dealer()">
    <h2 class="display">{{ m.common_dealer() }}</h2>
    <HandOfCards class="cards" :cards="dealer.cards" :hole-card="dealer.holeCardDown" from-left />
    <ClockRing v-if="clock" :clock />
    <b v-else-if="dealer.cards.length > 1" class="total" :class="{ bust: dealer.bust }">
      {{ dealer.total }}
      <small v-if="dealer.bust || dealer.blackjack">{{
        dealer.bust ? m.common_bust() : m.common_blackjack()
      }}</small>
    </b>
  </div>
</template>

<style scoped>
.dealer {
  flex: 1 0 auto;
  gap: 0.6em;
  min-height: max(2.6em, 40px);
  max-height: min(5em, max(11vh, 52px));
}
.cards {
  flex: 1;
  align-self: stretch;
}
.total {
  display: grid;
  min-width: 2.1em;
  padding: 0.15em 0.35em;
  border: 1.5px solid var(--brass-line);
  border-radius: 0.4em;
  background: var(--night);
  font-size: min(1.7em, max(4.4vh, 22px));
  line-height: 1.05;
  text-align: center;
}
small {
  font-size: max(11px, 0.45em);
}
.bust {
  color: var(--rose);
}
</style>
