<script setup lang="ts">
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import type { Call } from '../../ui/closing.ts';
import StepClock from '../../ui/StepClock.vue';
import { m } from '../../ui/messages.ts';
import type { WholeView } from '../client.ts';
import CallPlate from './CallPlate.vue';
import { announceBetting } from './calls.ts';
import ChipPile from './ChipPile.vue';
import FigurePlate from './FigurePlate.vue';
import JoinCode from './JoinCode.vue';

defineProps<{ view: WholeView & SceneOf<'room-round'>; call: Call | null }>();
</script>

<template>
  <div class="betting">
    <JoinCode
      v-if="view.crowd?.address && !call?.closed"
      class="code"
      :address="view.crowd.address"
      :words="
        view.crowd.hasMoved ? m.projector_room_scan_new_code() : m.projector_room_scan_to_play()
      "
    />
    <div class="centre">
      <CallPlate :call="announceBetting(view, call)" />
      <ChipPile :guests="view.round.next.players" :rack="view.rack" :min-bet="view.minBet">
        <span class="display">{{ m.projector_room_one_hand() }}</span>
      </ChipPile>
    </div>
    <div v-if="!call?.closed" class="counts one-column">
      <StepClock v-if="view.clock" :clock="view.clock" />
      <FigurePlate
        :caption="m.projector_room_guests_in_caption({ count: view.round.next.players })"
        :amount="view.round.next.players"
      />
      <FigurePlate :caption="m.projector_room_on_the_felt()" :amount="view.round.next.staked" />
    </div>
  </div>
</template>

<style scoped>
.betting {
  display: grid;
  grid-template: 100% / 24vw minmax(0, 1fr) 24vw;
  align-items: center;
  gap: 1.5vw;
}
.centre {
  display: grid;
  grid-area: 1 / 2;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: 2.5vh;
}
.pile {
  width: min(100%, 76vh);
  height: 34vh;
}
.pile span {
  font-size: min(4.6vh, 3vw);
  text-align: center;
  white-space: pre-line;
}
.counts {
  grid-area: 1 / 3;
  justify-self: center;
  gap: 1.2vh;
  width: 18vw;
}
.clock {
  justify-self: center;
  width: 22vh;
}
</style>
