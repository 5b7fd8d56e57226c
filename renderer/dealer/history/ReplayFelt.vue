<script setup lang="ts">
import { computed } from 'vue';
import type { CardsStory, StoryStep } from '../../../electron/contract/history/views.ts';
import CardFan from '../../ui/CardFan.vue';
import IndexCards from '../../ui/IndexCards.vue';

const { step, boxes } = defineProps<{
  step: StoryStep;
  boxes: CardsStory['boxes'];
  isRoomRound: boolean;
}>();

const rows = computed(() => [
  { number: null, name: 'Dealer', hands: [step.dealer] },
  ...boxes.map((box, index) => ({ ...box, hands: step.hands[index] ?? [] })),
]);
</script>

<template>
  <ul
    class="felt scrolls"
    :tabindex="isRoomRound ? 0 : undefined"
    :class="{ split: step.hands.some((hands) => hands.length > 1) }"
    aria-label="The cards"
  >
    <li
      v-for="{ number, name, hands } in rows"
      :key="number ?? 0"
      class="grid-row spaced"
      :class="{ lit: number === step.box }"
    >
      <p>
        <b v-if="number && !isRoomRound">{{ number }}</b><span
          class="one-line"
          :class="{ display: !number }"
          dir="auto"
          >{{ name }}</span
        >
      </p>
      <div class="flex-row spaced shrinks">
        <div
          v-for="(hand, index) in hands.filter(({ cards }) => cards.length > 0)"
          :key="index"
          class="hand flex-row shrinks"
        >
          <IndexCards
            v-if="hands.length > 2"
            class="indices"
            :cards="hand.cards"
            :places="Infinity"
          />
          <div v-else class="shrinks">
            <CardFan
              :cards="hand.cards"
              :hole-card="!number && step.dealer.holeCardDown"
              :step="hands.length > 1 ? 0.43 : 0.8"
            />
          </div>
          <strong :class="{ 'rose-text': hand.bust }"
            >{{ hand.blackjack ? 'Blackjack' : hand.total
            }}{{ hand.bust && hands.length < 3 ? ' Bust' : '' }}</strong
          >
        </div>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.felt {
  --card-width: 2.45rem;
  display: grid;
  grid-auto-rows: minmax(3.6rem, 5rem);
  padding: 0.3rem;
  border-radius: 0.5rem;
  background: linear-gradient(var(--felt), #093e2d);
}
li {
  grid-template-columns: 10.5rem minmax(0, 1fr);
  padding: 0 0.6rem;
  border-radius: 0.4rem;
  font-size: 1.15rem;
  font-weight: 600;
}
.split li {
  grid-template-columns: 6.5rem minmax(0, 1fr);
}
.lit {
  background: var(--felt-lit);
  box-shadow: inset 0 0 0 0.125rem var(--brass);
}
p {
  display: flex;
}
.indices {
  height: 2.5rem;
}
b {
  margin-right: 0.5rem;
  color: var(--brass);
}
.hand {
  gap: 0.35rem;
}
strong {
  font-size: 1.3rem;
  white-space: nowrap;
}
</style>
