<script setup lang="ts">
import type { FeltView } from '../../../electron/contract/table/felt-view.ts';
import CardFan from '../../ui/CardFan.vue';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';

defineProps<{ dealer: FeltView['dealer'] }>();
</script>

<template>
  <section class="hand centred-row" :aria-label="m.common_dealer()">
    <span class="display label" :class="{ gone: dealer.cards.length > 3 }">{{
      m.common_dealer()
    }}</span>
    <div class="shrinks">
      <CardFan
        v-if="dealer.cards.length > 0"
        :cards="dealer.cards"
        :hole-card="dealer.holeCardDown"
        :step="dealer.cards.length > 2 ? 0.43 : 0.8"
      />
      <div v-else class="place" />
    </div>
    <span class="side">
      <strong
        v-if="dealer.cards.length > 0"
        :class="{ bust: dealer.bust, blackjack: dealer.blackjack }"
      >
        {{ dealer.total
        }}<small v-if="dealer.bust"
          ><FitText :text="m.projector_table_verdict({ verdict: 'bust' })" :floor="0.6"
        /></small>
      </strong>
    </span>
  </section>
</template>

<style scoped>
.hand {
  --card-width: var(--top-cards);
  gap: 1.2vw;
  height: calc(var(--card-width) * 1.4);
  /* The hand's room is off centre, so padding brings the cards toward the table's middle. */
  padding-left: 5vw;
}
.hand:has(.gone) {
  padding-left: 0;
}
.label,
.side {
  flex: 1 0 0;
}
.label {
  font-size: min(3.8vh, 2.1vw);
  text-align: right;
}
.gone {
  display: none;
}
.hand:has(.gone) .side {
  flex: none;
}
.place {
  width: var(--card-width);
  aspect-ratio: 5 / 7;
  border: var(--line) solid var(--brass-line);
  border-radius: 7% / 5%;
  background: rgb(0 0 0 / 12%);
}
strong {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  width: 10vh;
  padding: 0.8vh 0 1.1vh;
  border: var(--line) solid var(--brass-line);
  border-radius: 1.4vh;
  background: var(--night);
  font-size: 7vh;
  line-height: 1;
}
small {
  max-width: 90%;
  font-size: 3.2vh;
}
.bust {
  border-color: var(--rose);
  background: var(--claret);
}
.blackjack {
  background: var(--brass-plate);
  color: var(--ink);
}
</style>
