<script setup lang="ts">
// One hand fills the felt. After a split the hands share it, and the one to play is marked.
import type { PhoneHand } from '../../../../electron/contract/crowd/phone-views.ts';
import type { Chip } from '../../../../electron/contract/table/felt-view.ts';
import { m } from '../../../ui/messages.ts';
import HandOfCards from '../../parts/HandOfCards.vue';
import StakeChip from './StakeChip.vue';
import { handTotal } from './totals.ts';

const { chips = [] } = defineProps<{
  hands: readonly (PhoneHand & { readonly staked?: number })[];
  chips?: readonly Chip[];
  /** A result says each total in its own words. */
  cardsOnly?: boolean;
  /** On a short screen that has much else on it, a total goes beside its cards. */
  isCrowded?: boolean;
}>();
</script>

<template>
  <ol
    class="hands"
    :class="{
      split: hands.length > 1,
      'cards-only': cardsOnly,
      crowded: isCrowded && hands.length === 1,
    }"
  >
    <li
      v-for="(hand, index) in hands"
      :key="index"
      class="flex-column"
      :aria-current="hand.toPlay"
      :class="{ resting: !hand.toPlay && hands.some(({ toPlay }) => toPlay) }"
    >
      <HandOfCards class="cards" :cards="hand.cards" />
      <p v-if="!cardsOnly && hand.cards.length > 0" class="under centred-row must-fit">
        <b class="total" :class="{ bust: hand.bust }">{{ handTotal(hand) }}</b>
        <b v-if="hand.bust || hand.blackjack" class="call" :class="{ bust: hand.bust }">{{
          hand.bust ? m.common_bust() : m.common_blackjack()
        }}</b>
        <StakeChip v-if="hand.staked" :amount="hand.staked" :chips />
      </p>
    </li>
  </ol>
</template>

<style scoped>
.hands {
  display: flex;
  flex: 4 0 auto;
  gap: var(--gap);
}
li {
  flex: 1 1 0;
  justify-content: center;
  gap: var(--gap);
  min-width: 0;
}
.cards {
  flex: 1 0 auto;
  min-height: max(3em, 44px);
  max-height: max(11.5em, 27vh);
}
.cards-only .cards {
  min-height: 40px;
  max-height: max(9em, 22vh);
}
.under {
  --chip-size: min(3.2em, max(7.5vh, 34px));

  gap: 0.6em;
}
.total {
  color: var(--brass);
  font-size: min(4em, max(9vh, 36px));
  line-height: 1;
  white-space: nowrap;
}
.call {
  color: var(--brass);
  font-size: 1.3em;
}
.bust {
  color: var(--rose);
}
.split:not(.cards-only) {
  max-height: 14em;
  margin: auto 0;
}
.split li {
  padding: var(--gap) 0.2em;
  border: 2px solid transparent;
  border-radius: 0.75em;
}
.split.cards-only li {
  padding: 0;
  border: 0;
}
.split .cards {
  max-height: 7.5em;
}
.split .under {
  --chip-size: 2.2em;

  flex-wrap: wrap;
  gap: 0 0.35em;
}
.split .total {
  font-size: 1.8em;
}
.split .call {
  font-size: 0.9em;
}
.split li[aria-current='true'] {
  flex-grow: 1.4;
  border-color: var(--brass);
  background: rgb(0 0 0 / 18%);
}
.resting .cards {
  opacity: 0.65;
}
@media (max-height: 560px) {
  .crowded li {
    flex-direction: row;
  }
  .crowded .cards {
    flex: 0 1 55%;
  }
  .crowded .under {
    flex: 0 1 25%;
    flex-wrap: wrap;
    align-content: center;
    gap: 0 0.4em;
    min-width: min-content;
  }
}
</style>
