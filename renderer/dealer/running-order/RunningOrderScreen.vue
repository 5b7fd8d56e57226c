<script setup lang="ts">
import { Check as Tick, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import {
  EXTRA_STAGES,
  STAGE_NAMES,
  type ExtraStage,
  type Stage,
} from '../../../electron/contract/running-order/stages.ts';
import type { Check } from '../../../electron/contract/running-order/views.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import TickBox from '../controls/TickBox.vue';
import LivePreview from '../projector/LivePreview.vue';
import CheckList from './CheckList.vue';
import ClosingTime from './ClosingTime.vue';
import { useSteps } from './steps.ts';

const { evening } = defineProps<{ evening: EveningView }>();

const ADVICE: Record<Stage, string> = {
  ready: 'None of this is needed to deal. Do what suits your evening.',
  doors: 'The projector welcomes the room while guests check in.',
  play: 'Deal for as long as you like. A countdown tells the room when it will end.',
  'last-hands': 'The room has been told. Nothing stops you dealing on.',
  count: 'Chips that are not counted back in are lost, so count them before any prize.',
  raffle: 'It is drawn before the final, while everybody is still in the room.',
  final: 'The best placed play a few hands with equal chips.',
  prizes: 'Next gives each in turn, and the projector follows.',
  goodnight:
    'The projector has the winners and the sponsors. Close the evening to save its report.',
};
const EXTRAS: Record<ExtraStage, string> = {
  doors: 'A door',
  count: 'Other games',
  final: 'A final table',
};

const client = useClient();
const steps = useSteps();
const { answer: checklist } = useAnswer(() => ({ type: 'checklist' }));
const order = computed(() => evening.order);
const stageIndex = computed(() => order.value.stages.indexOf(order.value.stage));

/** The evening knows nothing of this laptop's projector or backups, so the page checks them. */
const laptopChecks = computed((): Check[] => {
  const isShown = client.view?.projector.state === 'projector';
  const hasStick = Boolean(client.view?.status.backups.secondFolder);
  return [
    {
      words: isShown ? 'The projector is on' : 'No projector yet',
      done: isShown,
      cure: 'projector',
    },
    {
      words: hasStick ? 'Backups go to a second folder' : 'Backups are on this laptop only',
      done: hasStick,
      cure: 'safety',
    },
  ];
});
const checks = computed(() => [
  ...(checklist.value ?? []),
  ...(order.value.stage === 'ready' ? laptopChecks.value : []),
]);
</script>

<template>
  <main class="order screen">
    <ol class="panel" aria-label="Stages">
      <li v-for="(stage, index) in order.stages" :key="stage" :class="{ past: index < stageIndex }">
        <button
          class="centred-row spaced quiet"
          :aria-current="index === stageIndex ? 'step' : undefined"
          @click="index !== stageIndex && steps.goTo(stage, { stay: true })"
        >
          <i class="centred-row" aria-hidden="true"
            ><Tick v-if="index < stageIndex" /><template v-else>{{ index + 1 }}</template></i
          >
          {{ STAGE_NAMES[stage] }}
        </button>
      </li>
    </ol>
    <section class="panel now flex-column spaced" aria-label="Checklist">
      <header>
        <h2 class="display">{{ STAGE_NAMES[order.stage] }}</h2>
        <p class="quiet">{{ ADVICE[order.stage] }}</p>
      </header>
      <CheckList class="grows" :checks />
      <div
        v-if="evening.isMain && stageIndex < order.stages.indexOf('last-hands')"
        class="extras flex-row"
        role="group"
        aria-label="This evening has"
      >
        <p class="quiet">This evening has</p>
        <TickBox
          v-for="stage in EXTRA_STAGES"
          :key="stage"
          :label="EXTRAS[stage]"
          :model-value="order.stages.includes(stage)"
          @update:model-value="client.send({ type: 'use-stage', stage, used: $event })"
          >{{ EXTRAS[stage] }}</TickBox
        >
      </div>
      <ClosingTime
        v-if="order.stage === 'play' || order.stage === 'last-hands'"
        :closing="evening.closing"
      />
    </section>
    <section class="side flex-column spaced" aria-label="On the projector">
      <LivePreview />
      <BigButton
        v-if="'prize' in order.next"
        class="small-buttons"
        label="Skip this prize"
        :barred="steps.waiting"
        @click="client.send({ type: 'skip-prize', prize: order.next.prize })"
      />
      <BigButton
        class="next"
        look="brass"
        :label="order.next.words"
        note="Next"
        :icon="ChevronRight"
        :barred="steps.waiting"
        @click="steps.next(order.next)"
      />
    </section>
  </main>
</template>

<style scoped>
.order {
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 30rem;
}
ol {
  display: flex;
  grid-column: 1 / -1;
  padding: 0.35rem;
}
ol > li {
  flex: 1 1 auto;
}
ol button {
  width: 100%;
  height: 3.2rem;
  border-radius: 0.5rem;
  font-size: 1.2rem;
}
ol button:hover {
  background: var(--night-lit);
}
i {
  width: 1.7rem;
  height: 1.7rem;
  border: 1px solid currentcolor;
  border-radius: 50%;
  font-size: 1rem;
  font-style: normal;
}
i svg {
  width: 1.1rem;
}
.past i {
  color: var(--brass);
}
ol button[aria-current] {
  background: var(--brass-plate);
  color: var(--ink);
  font-weight: 700;
}
.now {
  padding: 0.9rem 1.2rem;
}
h2 {
  font-size: 2rem;
}
header p {
  margin-top: 0.2rem;
  font-size: 1.15rem;
}
.side > * {
  flex: none;
}
.extras {
  flex-wrap: wrap;
  font-size: 1.1rem;
}
.extras p {
  margin-right: 1rem;
}
.extras :deep(.tick-box) {
  gap: 0.5rem;
  width: auto;
  padding: 0 1.1rem 0 0.5rem;
}
.next {
  --button-height: 6rem;
  --button-text: 2rem;
  --button-note: 1.1rem;

  flex-direction: row-reverse;
  margin-top: auto;
}
</style>
