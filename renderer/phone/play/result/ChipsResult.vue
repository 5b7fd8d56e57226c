<script setup lang="ts">
import { computed } from 'vue';
import type {
  ChipsGame,
  OwnPlay,
  OwnView,
  PhoneTable,
} from '../../../../electron/contract/crowd/phone-views.ts';
import { m } from '../../../ui/messages.ts';
import { mayBet } from '../betting/offers.ts';
import SameAgain from '../betting/SameAgain.vue';
import { shownBet } from '../betting/stake.ts';
import { nameAt } from '../felt/boxes.ts';
import NextRound from './NextRound.vue';
import { explainPlay, explainPoints, explainRoom } from './reasons.ts';
import ResultScreen from './ResultScreen.vue';

const { game, table, own, play } = defineProps<{
  game: ChipsGame;
  table: PhoneTable;
  own: OwnView;
  play: OwnPlay;
}>();
defineEmits<{ next: [] }>();

const betting = computed(() => ({ game, table, own }));

const bet = computed(() => ({ box: play.box, amount: play.bet }));

const explanation = computed(() => {
  const name = play.isBehind && play.box !== null ? nameAt(table, play.box) : null;
  const { reasons, ...rest } = explainPlay(play, name);
  const results = game.roomRound?.results;
  const points = own.latestPoints.filter(
    (line) => line.table === table.number && line.round === play.round,
  );
  const room = results ? [explainRoom(results)] : [];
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
    <NextRound
      :betting
      :may-repeat="!shownBet && mayBet(betting, bet)"
      :change="m.phone_bet_change()"
      :next="m.phone_bet_next_round()"
      @next="$emit('next')"
    >
      <SameAgain :betting :bet @click="$emit('next')" />
    </NextRound>
  </ResultScreen>
</template>
