<script setup lang="ts">
// The ring moves once a second, because a smooth one would keep a small laptop drawing all night.
import { computed } from 'vue';
import type { ClockView } from '../../electron/contract/table-games/views.ts';
import { useSecondsLeft } from './seconds-left.ts';
import { m } from './messages.ts';

const { clock } = defineProps<{ clock: ClockView }>();

const LAST_SECONDS = 3;

const seconds = useSecondsLeft(() => clock);
const isHeld = computed(() => clock.endsAt === null);
const percentLeft = computed(() => Math.min(100, (100_000 * seconds.value) / clock.ms));
</script>

<template>
  <svg
    class="clock"
    :class="{ held: isHeld, ending: !isHeld && seconds <= LAST_SECONDS }"
    viewBox="-50 -50 100 100"
    role="timer"
    :aria-label="isHeld ? m.common_clock_is_held() : m.common_seconds_left()"
  >
    <circle class="face" r="45" />
    <circle class="ring" r="45" pathLength="100" :stroke-dasharray="`${percentLeft} 100`" />
    <text v-if="isHeld" y="9" font-size="28">{{ m.common_held() }}</text>
    <text v-else y="19" :font-size="seconds < 100 ? 54 : 42">{{ seconds }}</text>
  </svg>
</template>

<style scoped>
.clock {
  display: block;
  flex: none;
}
circle {
  stroke-width: 9;
}
.face {
  fill: var(--night);
  stroke: #39443f;
}
.ring {
  fill: none;
  stroke: var(--brass);
  rotate: -90deg;
}
text {
  fill: var(--ivory);
  font-weight: 700;
  text-anchor: middle;
}
.held .ring {
  stroke: var(--mist);
}
.ending .face {
  fill: var(--claret);
}
</style>
