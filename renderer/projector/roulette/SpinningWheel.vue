<script setup lang="ts">
// Only the transforms of two HTML elements move, which the compositor does alone even with no graphics card.
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import type { Pocket, Wheel } from '../../../electron/contract/roulette/rules.ts';
import { useReveal } from '../progress.ts';
import { loudspeaker } from '../sound/loudspeaker.ts';
import { ballTransform, pocketAngle, RADII, spinKeyframes } from './ball-path.ts';
import { STOPS_MS } from '../spin-times.ts';
import WheelFace from './WheelFace.vue';

const { wheel, number, landing, pocket } = defineProps<{
  wheel: Wheel;
  number: number;
  /** The ball is thrown as soon as there is a pocket for it to land in. */
  landing: Pocket | null;
  /** The ball lies here while the wheel is still. */
  pocket: Pocket | null;
}>();

const rotor = useTemplateRef('rotor');
const ball = useTemplateRef('ball');

// The reveal follows from `landing` itself, since a view is reported as shown before the watcher below has run.
const settledSpin = shallowRef<number | null>(null);
useReveal(() => landing !== null && settledSpin.value !== number);

watch(
  [() => landing, () => number, rotor],
  (_now, _before, onCleanup) => {
    if (landing === null || !rotor.value || !ball.value) return;
    onCleanup(loudspeaker.play('spin'));
    const settle = (): void => void (settledSpin.value = number);
    if (matchMedia('(prefers-reduced-motion)').matches) return settle();
    const keyframes = spinKeyframes({ wheel, pocket: landing, number });
    const timing = { duration: STOPS_MS, fill: 'forwards' } as const;
    const turning = rotor.value.animate(keyframes.wheel, timing);
    const running = ball.value.animate({ ...keyframes.ball, opacity: [1, 1] }, timing);
    running.onfinish = settle;
    onCleanup(() => {
      turning.cancel();
      running.cancel();
    });
  },
  { flush: 'post' },
);

const atRest = computed(() =>
  pocket === null
    ? { opacity: 0 }
    : { transform: ballTransform({ angle: pocketAngle(wheel, pocket), radius: RADII.rest }) },
);
</script>

<template>
  <div class="wheel">
    <div ref="rotor" class="rotor" :style="{ inset: `${(99 - RADII.numbers) / 2}%` }">
      <WheelFace :wheel aria-hidden="true" />
    </div>
    <div ref="ball" class="ball" :style="[atRest, { inset: `${50 - RADII.ball / 2}%` }]" />
    <slot />
  </div>
</template>

<style scoped>
.wheel {
  position: relative;
  container-type: size;
  border-radius: 50%;
  background: radial-gradient(
    closest-side,
    #0d0805 82%,
    #2e1b0f 85%,
    #3d2414 90%,
    #120a05 92.8%,
    var(--brass-line) 93.2% 93.6%,
    #5d3419 94%,
    #6d3f1f 96%,
    #381e0e 98.7%,
    var(--brass-line) 99.1%
  );
  box-shadow: 0 0.8vh 2vh rgb(0 0 0 / 45%);
}
.rotor,
.ball {
  position: absolute;
  will-change: transform;
}
.ball {
  border-radius: 50%;
  background: radial-gradient(closest-side, white 55%, #d5d0c2);
  box-shadow: 0 0 0.8cqw rgb(0 0 0 / 80%);
}
</style>
