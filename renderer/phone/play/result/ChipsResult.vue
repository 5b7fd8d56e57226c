<script setup lang="ts">
import { computed } from 'vue';
import type {
  ChipsGame,
  OwnPlay,
  OwnView,
  PhoneTable,
} from '../../../../electron/contract/crowd/phone-views.ts';
import MessageLine from '../../../handheld/MessageLine.vue';
import { ChipsOffer } from '../../features.ts';
import { barMessage } from '../betting/bet-message.ts';
import { mayBet } from '../betting/offers.ts';
import SameAgain from '../betting/SameAgain.vue';
import { shownBet } from '../betting/stake.ts';
import { nameAt } from '../felt/boxes.ts';
import ClockRing from '../felt/ClockRing.vue';
import { BET } from '../words.ts';
import { explainPlay, explainPoints } from './reasons.ts';
import ResultScreen from './ResultScreen.vue';
import { RESULT } from './words.ts';

const { game, table, own, play } = defineProps<{
  game: ChipsGame;
  table: PhoneTable;
  own: OwnView;
  play: OwnPlay;
}>();
defineEmits<{ next: [] }>();

const betting = computed(() => ({ game, table, own }));

const bet = computed(() => ({ box: play.box, amount: play.bet }));
const bar = computed(() => (shownBet.value ? null : barMessage(betting.value)));

const explanation = computed(() => {
  const name = play.isBehind && play.box !== null ? nameAt(table, play.box) : null;
  const { reasons, ...rest } = explainPlay(play, name);
  const results = game.roomRound?.results;
  const points = own.latestPoints.filter(
    (line) => line.table === table.number && line.round === play.round,
  );
  const room = results ? [{ words: RESULT.room, value: RESULT.roomCount(results) }] : [];
  return { ...rest, reasons: [...reasons, ...explainPoints(points), ...room] };
});
</script>

<template>
  <ResultScreen
    :dealer="play.dealer"
    :hands="play.hands"
    :explanation
    :is-win="(play.net ?? 0) > 0"
  >
    <template v-if="bar">
      <MessageLine class="barred" :message="bar" />
      <ChipsOffer />
    </template>
    <div v-else class="next flex-row">
      <ClockRing v-if="game.clock" :clock="game.clock" class="clock" />
      <!-- Same again keeps clear of the corner where the next screen has Take back. -->
      <template v-if="!shownBet && mayBet(betting, bet)">
        <button class="button change" @click="$emit('next')">{{ BET.changeBet }}</button>
        <SameAgain class="wide" :betting :bet @click="$emit('next')" />
      </template>
      <button v-else class="button main wide" @click="$emit('next')">
        {{ BET.nextRound }} <small v-if="own.bet">{{ BET.on(own.bet.amount) }}</small>
      </button>
    </div>
  </ResultScreen>
</template>

<style scoped>
.next {
  align-items: stretch;
  gap: var(--gap);
}
.next .clock {
  --clock-size: clamp(48px, 7vh, 76px);

  align-self: center;
}
.change {
  flex: 1 1 0;
  min-width: min-content;
}
.wide {
  flex: 2 0 0;
  min-width: min-content;
}
.barred {
  padding: var(--gap) 0;
  text-align: center;
}
</style>
