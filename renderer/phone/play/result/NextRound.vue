<script setup lang="ts">
// The way on from a result. The slot is the game's own Same again.
import { computed } from 'vue';
import { figure } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';
import MessageLine from '../../../handheld/MessageLine.vue';
import { ChipsOffer } from '../../features.ts';
import { barMessage } from '../betting/bet-message.ts';
import type { Betting } from '../betting/offers.ts';
import { shownBet } from '../betting/stake.ts';
import ClockRing from '../felt/ClockRing.vue';

const { betting } = defineProps<{
  betting: Betting;
  mayRepeat: boolean;
  change: string;
  next: string;
}>();
defineEmits<{ next: [] }>();

const bar = computed(() => (shownBet.value ? null : barMessage(betting)));
</script>

<template>
  <template v-if="bar">
    <MessageLine class="barred" :message="bar" />
    <ChipsOffer />
  </template>
  <div v-else class="next flex-row">
    <ClockRing v-if="betting.game.clock" :clock="betting.game.clock" class="clock" />
    <!-- Same again keeps clear of the corner where the next screen has Take back. -->
    <template v-if="mayRepeat">
      <button class="button change" @click="$emit('next')">{{ change }}</button>
      <div class="wide"><slot /></div>
    </template>
    <button v-else class="button main wide" @click="$emit('next')">
      {{ next }}
      <small v-if="betting.own.bet">{{
        m.phone_bet_on({ amount: figure(betting.own.bet.amount) })
      }}</small>
    </button>
  </div>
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
div.wide {
  display: grid;
}
.barred {
  padding: var(--gap) 0;
  text-align: center;
}
</style>
