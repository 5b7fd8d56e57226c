<script setup lang="ts">
import type { RoomBets } from '../../../electron/contract/roulette/views.ts';
import type { ClockView } from '../../../electron/contract/table-games/views.ts';
import FitText from '../../ui/FitText.vue';
import StepClock from '../../ui/StepClock.vue';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import type { Announcement } from '../table/announcement.ts';

defineProps<{ call: Announcement; bets: RoomBets | null; clock: ClockView | null }>();
</script>

<template>
  <section class="spin-call flex-row" :aria-label="m.projector_table_announcement()">
    <StepClock v-if="clock" :clock />
    <div class="words shrinks">
      <h2 class="display"><FitText :text="call.headline" :floor="0.5" /></h2>
      <FitText :text="call.detail" :lines="2" whole />
    </div>
    <p v-if="bets && bets.players > 0" class="counts" :aria-label="m.projector_room_on_the_felt()">
      <b class="brass-text"><FitText :text="figure(bets.staked)" :floor="0.5" /></b>
      <FitText :text="m.projector_spin_from_guests({ count: bets.players })" :floor="0.5" />
    </p>
  </section>
</template>

<style scoped>
.spin-call {
  gap: 1.4vw;
  font-size: min(3.9vh, 2.6vw);
  text-align: center;
}
.clock {
  width: min(15.5vh, 10vw);
}
.words {
  flex: 1;
}
h2 {
  font-size: min(6.6vh, 4vw);
}
.counts {
  width: 14vw;
  padding-left: 1.2vw;
  border-left: 1px solid var(--brass-faint);
}
b {
  font-size: min(6.6vh, 4vw);
}
</style>
