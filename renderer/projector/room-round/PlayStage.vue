<script setup lang="ts">
// The middle of the felt holds whatever the room is waiting on: its own cards, or the dealer's.
import { computed } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import CardFan from '../../ui/CardFan.vue';
import StepClock from '../../ui/StepClock.vue';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
import type { WholeView } from '../client.ts';
import BiggestWinners from './BiggestWinners.vue';
import CallPlate from './CallPlate.vue';
import { announcePlay, announceResults } from './calls.ts';
import CardRun from './CardRun.vue';
import DecidedBar from './DecidedBar.vue';
import FigurePlate from './FigurePlate.vue';
import type { Focus } from './focus.ts';
import HandGroups from './HandGroups.vue';
import JoinCode from './JoinCode.vue';
import { hasBlackjack, showsNextCard } from './round-changes.ts';

const { view } = defineProps<{
  view: WholeView & SceneOf<'room-round'>;
  focus: Focus;
  isClosed: boolean;
}>();

const round = computed(() => view.round);
const call = computed(() => announcePlay(view));
const isAsking = computed(
  () => ['insurance', 'deciding'].includes(round.value.phase) && round.value.asked > 0,
);
const nextWords = computed(() => {
  const { players } = round.value.next;
  return players > 0
    ? m.projector_room_guests_in({ count: players })
    : m.projector_room_bets_open();
});
</script>

<template>
  <div class="play">
    <template v-if="focus === 'winners' && round.results">
      <div class="side one-column">
        <h3 class="display small">
          <FitText :text="m.projector_room_everybodys_hand()" :lines="2" whole />
        </h3>
        <CardFan class="played" :cards="round.cards" :places="7" />
      </div>
      <div class="results one-column">
        <CallPlate
          :call="announceResults(round, round.results)"
          :cheers="round.results.won > round.results.lost"
        />
        <BiggestWinners v-if="round.results.winners.length > 0" :winners="round.results.winners" />
      </div>
      <JoinCode
        v-if="view.crowd?.address && !isClosed"
        :address="view.crowd.address"
        :words="nextWords"
      />
    </template>

    <template v-else>
      <div class="side one-column">
        <h3 class="display">
          <FitText
            :text="
              focus === 'room'
                ? m.projector_room_everybodys_hand()
                : m.projector_table_dealers_hand()
            "
            :lines="2"
            whole
          />
        </h3>
        <FigurePlate :caption="m.projector_room_on_the_felt()" :amount="round.staked" />
      </div>
      <template v-if="focus === 'room'">
        <CardRun :cards="round.cards" :shows-next="showsNextCard(round)" />
        <div v-if="isAsking" class="side one-column">
          <StepClock v-if="view.clock" :clock="view.clock" />
          <DecidedBar :answered="round.answered" :asked="round.asked" />
        </div>
      </template>
      <section v-else class="dealers-draw centred-row" :aria-label="m.common_dealer()">
        <div class="shrinks">
          <CardFan
            :cards="round.dealer.cards"
            :hole-card="round.dealer.holeCardDown"
            :step="round.dealer.cards.length > 3 ? 0.55 : 1.06"
          />
        </div>
        <strong
          class="dealers-total centred"
          :class="round.dealer.bust ? 'lost' : round.dealer.blackjack ? 'won' : 'plain'"
        >
          {{ round.dealer.total
          }}<small v-if="round.dealer.bust"
            ><FitText :text="m.common_bust()" :floor="0.55"
          /></small>
        </strong>
      </section>
    </template>

    <CallPlate v-if="call" class="below" :call :cheers="hasBlackjack(round)" />
    <HandGroups v-else class="below" :groups="round.groups" />
  </div>
</template>

<style scoped src="../table/tones.css" />
<style scoped>
.play {
  --side-width: 17.5vw;
  --stage-width: 57vw;
  --stage-cards: 20vh;

  display: grid;
  grid-template: 33vh 16.6vh / var(--side-width) var(--stage-width) var(--side-width);
  place-content: space-between;
}
.below {
  grid-area: 2 / 1 / 3 / -1;
}
.side {
  align-content: center;
  gap: 1.2vh;
  text-align: center;
}
h3 {
  margin-bottom: 0.8vh;
  font-size: min(4.6vh, 2.55vw);
}
.small {
  margin: 0;
  font-size: min(3.8vh, 2.4vw);
}
.played {
  --card-width: 12vh;

  justify-self: center;
}
.clock {
  justify-self: center;
  width: 20.5vh;
}
.join-code {
  --code-words: 3.6vh;

  place-self: center;
  width: min(100%, 26vh);
}
.results {
  align-content: center;
  gap: 1.4vh;
}
.dealers-draw {
  --card-width: var(--stage-cards);

  gap: 3vh;
}
.dealers-total {
  flex: none;
  width: 19vh;
  height: 19vh;
  border-radius: 2vh;
  font-size: 12.5vh;
  line-height: 0.95;
}
small {
  max-width: 17vh;
  font-size: 4.6vh;
}
</style>
