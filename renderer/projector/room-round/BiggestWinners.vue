<script setup lang="ts">
import type { RoomResults } from '../../../electron/contract/room-round/views.ts';
import FitText from '../../ui/FitText.vue';
import { signed } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';

defineProps<{ winners: RoomResults['winners'] }>();

const MOST_NAMED = 3;
</script>

<template>
  <section class="winners night-plate" :aria-label="m.projector_room_winners_label()">
    <h3 class="display">
      {{ winners.length > 1 ? m.projector_room_biggest_winners() : m.projector_room_the_winner() }}
    </h3>
    <ol>
      <li
        v-for="({ name, net }, place) in winners.slice(0, MOST_NAMED)"
        :key="place"
        class="winner one-column"
        :style="{ animationDelay: `${450 + place * 220}ms` }"
      >
        <span class="name"><FitText :text="name" :floor="0.66" dir="auto" /></span>
        <b class="brass-text"><FitText :text="signed(net)" :floor="0.45" /></b>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.winners {
  justify-self: center;
  max-width: 100%;
  padding: 0.5vh 0 0.7vh;
  border-radius: 1.6vh;
  text-align: center;
}
h3 {
  font-size: 3vh;
  letter-spacing: 0.05em;
}
ol {
  display: flex;
}
.winner {
  width: 40vh;
  min-width: 0;
  padding: 0 0.8vw;
  animation: rise 400ms ease-out backwards;
}
.winner + .winner {
  border-left: 1px solid var(--brass-faint);
}
.name {
  font-size: 4.8vh;
  font-weight: 600;
  line-height: 5.8vh;
}
b {
  font-size: 6vh;
  line-height: 6.2vh;
}
@keyframes rise {
  from {
    opacity: 0;
    translate: 0 2vh;
  }
}
</style>
