<script setup lang="ts">
import { Pause } from '@lucide/vue';
import { computed, onBeforeUnmount, ref } from 'vue';
import type { ClockView } from '../../../../electron/contract/table-games/views.ts';
import { m } from '../../../ui/messages.ts';
import { roomHeardAt } from '../../connection.ts';
import { msLeftOn } from './clock.ts';

const { clock } = defineProps<{ clock: ClockView }>();

const TICK_MS = 100;
const URGENT_SECONDS = 3;

const now = ref(performance.now());
const ticker = setInterval(() => (now.value = performance.now()), TICK_MS);
onBeforeUnmount(() => clearInterval(ticker));

const isHeld = computed(() => clock.endsAt === null);
const msLeft = computed(() => msLeftOn(clock, now.value - roomHeardAt.value));
const seconds = computed(() => Math.ceil(msLeft.value / 1000));
</script>

<template>
  <div
    class="clock centred-row"
    :class="{ urgent: !isHeld && seconds <= URGENT_SECONDS }"
    role="timer"
    :aria-label="isHeld ? m.phone_play_clock_held() : m.phone_play_seconds_left({ count: seconds })"
  >
    <svg class="fills" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class="track" r="45" />
      <circle
        class="left"
        r="45"
        pathLength="100"
        transform="rotate(-90)"
        :stroke-dasharray="`${(100 * msLeft) / clock.ms} 100`"
      />
    </svg>
    <Pause v-if="isHeld" aria-hidden="true" />
    <b v-else>{{ seconds }}</b>
  </div>
</template>

<style scoped>
.clock {
  --size: var(--clock-size, clamp(46px, 10vh, 104px));

  position: relative;
  flex: none;
  width: var(--size);
  height: var(--size);
}
circle {
  stroke-width: 9;
}
.track {
  fill: var(--night);
  stroke: #3a4440;
}
.left {
  fill: none;
  stroke: var(--brass);
}
.urgent .left {
  stroke: var(--rose);
}
b,
.lucide {
  position: relative;
  font-size: calc(var(--size) * 0.42);
}
.lucide {
  width: 0.8em;
  fill: currentcolor;
}
</style>
