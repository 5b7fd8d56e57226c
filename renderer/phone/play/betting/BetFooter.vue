<script setup lang="ts">
// Take back and Same again are at opposite ends, so that a double tap on one cannot land on the other.
import { computed } from 'vue';
import { m } from '../../../ui/messages.ts';
import MessageLine from '../../../handheld/MessageLine.vue';
import { ChipsOffer } from '../../features.ts';
import { betMessage, type HalfBet } from './bet-message.ts';
import { mayBet, mayTakeBack, type Betting } from './offers.ts';
import SameAgain from './SameAgain.vue';
import { isSending, lastBet, placeBet, shownBet, tapMessage } from './stake.ts';

const { betting, half = { box: null, amount: null } } = defineProps<{
  betting: Betting;
  half?: HalfBet;
}>();

const repeatable = computed(() => {
  const isFresh = !shownBet.value && !isSending.value && half.box === null && half.amount === null;
  return isFresh && lastBet.value && mayBet(betting, lastBet.value) ? lastBet.value : null;
});
</script>

<template>
  <div class="footer flex-row">
    <button
      v-if="shownBet && mayTakeBack(betting)"
      class="button"
      @click="placeBet({ box: shownBet.box, amount: 0 })"
    >
      {{ m.phone_bet_take_back() }}
    </button>
    <MessageLine class="said" :message="tapMessage ?? betMessage(betting, half)" />
    <SameAgain v-if="repeatable" :betting :bet="repeatable" />
    <ChipsOffer v-else-if="!shownBet" />
  </div>
</template>

<style scoped>
.footer {
  gap: 0.6em;
  min-height: max(var(--tap), 3.3em);
}
.button {
  flex: none;
}
.said {
  flex: 1;
  min-width: 0;
  overflow-wrap: break-word;
}
.said:only-child {
  text-align: center;
}
@media (orientation: landscape) and (min-width: 480px) {
  .footer {
    flex-direction: column;
    align-items: stretch;
    gap: var(--gap);
    min-height: calc(var(--tap) + 4em);
    text-align: center;
  }
}
</style>
