<script setup lang="ts">
import { computed } from 'vue';
import type {
  ChipsGame,
  OwnView,
  PhoneRoomRound,
  PhoneTable,
} from '../../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';
import FittedScreen from '../../../handheld/FittedScreen.vue';
import { comingRound } from '../felt/boxes.ts';
import ClockRing from '../felt/ClockRing.vue';
import StakeChip from '../felt/StakeChip.vue';
import BetFooter from './BetFooter.vue';
import ChipRack from './ChipRack.vue';
import { isSending, placeBet, shownBet } from './stake.ts';

const { game, round, table, own } = defineProps<{
  game: ChipsGame;
  round: PhoneRoomRound;
  table: PhoneTable;
  own: OwnView;
}>();

const betting = computed(() => ({ game, table, own }));
const players = computed(() => Math.max(round.next.players, shownBet.value ? 1 : 0));
</script>

<template>
  <FittedScreen :label="m.phone_bet_place_your_bet()">
    <div class="top flex-row">
      <div>
        <h2 class="heading">{{ m.phone_bet_place_your_bet() }}</h2>
        <p class="quiet small">
          {{
            m.phone_bet_limits({
              round: comingRound(table, game),
              least: figure(table.minBet),
              most: figure(table.maxBet),
            })
          }}
        </p>
      </div>
      <ClockRing v-if="game.clock" :clock="game.clock" />
    </div>
    <div class="felt flex-column">
      <p>{{ m.phone_bet_room_round() }}</p>
      <div class="spot centred-row">
        <StakeChip
          v-if="shownBet"
          :key="shownBet.amount"
          :class="{ sending: isSending }"
          :amount="shownBet.amount"
          :chips="game.chips"
        />
        <span v-else class="display">{{ m.phone_bet_none_yet() }}</span>
      </div>
      <p class="quiet">
        {{ players > 0 ? m.phone_bet_guests_down({ count: players }) : m.phone_bet_nobody_yet() }}
      </p>
    </div>
    <template #controls>
      <ChipRack
        :betting
        :chosen="shownBet?.amount ?? null"
        @choose="placeBet({ box: null, amount: $event })"
      />
      <BetFooter :betting />
    </template>
  </FittedScreen>
</template>

<style scoped>
.top {
  justify-content: space-between;
  min-height: clamp(46px, 10vh, 104px);
}
.felt {
  --spot: clamp(96px, 25vh, 280px);
  --chip-size: calc(var(--spot) * 0.68);

  flex: 1 0 auto;
  align-items: center;
  justify-content: center;
  gap: calc(var(--gap) * 1.6);
  text-align: center;
}
.felt p {
  max-width: 12.5em;
}
.spot {
  width: var(--spot);
  height: var(--spot);
  border: 4px double var(--brass-line);
  border-radius: 50%;
  background: rgb(0 0 0 / 14%);
}
.spot span {
  padding: 0 18%;
  font-size: calc(var(--spot) * 0.125);
}
.spot svg {
  animation: arrive 160ms;
}
.sending {
  opacity: 0.55;
}
</style>
