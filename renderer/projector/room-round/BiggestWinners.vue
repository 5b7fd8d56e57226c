<script setup lang="ts">
import { signed } from '../../../electron/contract/figures.ts';
import type { RoomResults } from '../../../electron/contract/room-round/views.ts';
import FitText from '../../ui/FitText.vue';

defineProps<{ winners: RoomResults['winners'] }>();

const MOST_NAMED = 3;
</script>

<template>
  <ol class="winners centred-row" aria-label="The biggest winners">
    <li
      v-for="({ name, net }, place) in winners.slice(0, MOST_NAMED)"
      :key="place"
      class="winner one-column night-plate"
      :style="{ animationDelay: `${200 + place * 220}ms` }"
    >
      <span class="name"><FitText :text="name" :floor="0.66" dir="auto" /></span>
      <b class="brass-text"><FitText :text="signed(net)" :floor="0.45" /></b>
    </li>
  </ol>
</template>

<style scoped>
.winners {
  gap: 0.8vw;
}
.winner {
  flex: 0 1 40vh;
  min-width: 0;
  padding: 0.9vh 0.6vw 0.7vh;
  border-color: var(--brass);
  border-radius: 1.6vh;
  text-align: center;
  animation: rise 400ms ease-out backwards;
}
.name {
  font-size: 4.8vh;
  font-weight: 600;
  line-height: 5.8vh;
}
b {
  font-size: 6.4vh;
  line-height: 6.8vh;
}
@keyframes rise {
  from {
    opacity: 0;
    translate: 0 3vh;
  }
}
</style>
