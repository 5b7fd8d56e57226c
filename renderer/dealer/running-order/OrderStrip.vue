<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { figure } from '../../../electron/contract/figures.ts';
import { STAGE_NAMES } from '../../../electron/contract/running-order/stages.ts';
import { useClosingCall } from '../../ui/closing.ts';
import { finalHandWords } from '../../ui/hand-words.ts';
import { useScreen } from '../stores/screen.ts';
import { useSteps } from './steps.ts';

const { evening } = defineProps<{ evening: EveningView }>();

const screen = useScreen();
const steps = useSteps();
const call = useClosingCall(() => evening.closing);

const stageIndex = computed(() => evening.order.stages.indexOf(evening.order.stage));
const words = computed(() => {
  const { felt, order, live } = evening;
  if (felt?.final) return finalHandWords(felt.final);
  return (
    call.value?.words ??
    (felt && order.stage === 'play' && (live?.job ?? 'table') === 'table'
      ? `${evening.roulette ? 'Spin' : 'Round'} ${figure(felt.round)}`
      : STAGE_NAMES[order.stage])
  );
});
/** During the final, Next would only give away the result before the room sees it, or repeat Deal. */
const isDealingFinal = computed(() => Boolean(evening.felt?.final) && screen.current === 'Table');
</script>

<template>
  <div class="strip" role="group" aria-label="Running order">
    <button
      class="where"
      :class="{ closing: call }"
      :aria-label="`Running order: ${words}`"
      :aria-current="screen.current === 'Running order' ? 'page' : undefined"
      :disabled="Boolean(evening.live?.hub)"
      @click="screen.go('Running order')"
    >
      <b>{{ words }}</b>
      <span class="stages" aria-hidden="true">
        <i
          v-for="(stage, index) in evening.order.stages"
          :key="stage"
          :class="{ past: index < stageIndex, now: index === stageIndex }"
        />
      </span>
    </button>
    <button
      v-if="!evening.live?.hub"
      class="next flex-row"
      :disabled="steps.waiting || isDealingFinal"
      @click="screen.leave(() => steps.next(evening.order.next))"
    >
      <span class="one-column grows"
        ><small>Next</small>
        <span class="one-line">{{
          isDealingFinal ? 'Finish the final' : evening.order.next.words
        }}</span></span
      >
      <ChevronRight />
    </button>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  height: 2.35rem;
  overflow: hidden;
  border: 1px solid var(--brass-faint);
  border-radius: 0.5rem;
}
button {
  outline-offset: -0.25rem;
}
button:enabled:hover,
[aria-current] {
  background: var(--felt);
}
.where {
  display: grid;
  align-content: center;
  gap: 0.15rem;
  width: 9.2rem;
  padding: 0 0.55rem;
  color: var(--ivory);
  font-size: 1.05rem;
}
.closing {
  background: var(--claret);
}
.stages {
  display: flex;
  gap: 0.15rem;
}
i {
  flex: 1;
  height: 0.25rem;
  border-radius: 1rem;
  background: rgb(191 208 198 / 28%);
}
.past {
  background: var(--brass-line);
}
.now {
  background: var(--brass);
}
.next {
  width: 10rem;
  padding: 0 0.1rem 0 0.6rem;
  border-left: 1px solid var(--brass-faint);
  color: var(--ivory);
  font-size: 1rem;
  line-height: 1.05;
  text-align: left;
}
.next:disabled {
  opacity: 0.5;
}
small,
svg {
  color: var(--brass);
  font-weight: 700;
}
</style>
