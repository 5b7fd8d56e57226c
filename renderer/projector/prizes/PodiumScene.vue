<script setup lang="ts">
import { computed } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import FitText from '../../ui/FitText.vue';
import { winnersWords } from '../../ui/sentences.ts';
import { m } from '../../ui/messages.ts';
import { featWords, titleWords } from '../../ui/prize-words.ts';
import ConfettiFall from '../stage/ConfettiFall.vue';
import StageFrame from '../stage/StageFrame.vue';
import WinnerHero from '../stage/WinnerHero.vue';
import { useSuspense } from './suspense.ts';

const { view, switchedTo } = defineProps<{ view: SceneOf<'podium'>; switchedTo: boolean }>();

const waiting = useSuspense(
  () => view.steps.length,
  () => view.fresh,
  switchedTo,
);
const latest = computed(() => view.steps[0]);
const shown = computed(() => view.steps.slice(Number(waiting.value)));
const heading = computed(() => {
  const { of } = view;
  if (!latest.value) return of === 'teams' ? m.projector_top_teams() : m.projector_the_winners();
  const { place, names } = latest.value;
  if (waiting.value || names.length < 2) return titleWords({ kind: 'place', of, place });
  const joint = of === 'teams' ? m.projector_joint_team : m.projector_joint_place;
  return joint({ place });
});

/** A place that a tie has used up has no block, but keeps it until the tie is revealed. */
const blocks = computed(() =>
  [2, 1, 3].flatMap((place) => {
    const step = shown.value.find((each) => each.place === place);
    const usedUp = !view.places.includes(place) && shown.value.some((each) => each.place < place);
    return usedUp ? [] : [{ place, step }];
  }),
);
</script>

<template>
  <StageFrame :searching="waiting" class="podium">
    <ConfettiFall v-if="latest && !waiting" :key="latest.place" />
    <WinnerHero
      :heading
      :winners="waiting ? null : (latest ?? null)"
      :score="latest && featWords(latest.feat)"
      :prize="latest?.prize"
    />
    <!-- The blocks are hidden when a large tie needs the room. -->
    <ol v-show="waiting || (latest?.names.length ?? 0) < 3">
      <li
        v-for="{ place, step } in blocks"
        :key="place"
        class="block one-column"
        :class="[`place-${place}`, { lit: step }]"
        :aria-label="m.projector_podium_block({ place })"
      >
        <strong>{{ m.projector_podium_ordinal({ count: place }) }}</strong>
        <FitText v-if="step" :text="winnersWords(step)" :floor="0.7" dir="auto" />
      </li>
    </ol>
  </StageFrame>
</template>

<style scoped>
.podium {
  --name-size: 21vh;
  --gap: 0.9vh;
}
ol {
  display: flex;
  flex: none;
  align-items: end;
  justify-content: center;
  gap: 0.6vw;
  height: 23vh;
}
/* A block is a stack of chips: its top is the ellipse, and its edge is the band of spots. */
li {
  --side: linear-gradient(90deg, #050a09, #22322c 35%, #16231f 65%, #050a09);
  --top: #2b3d36;

  position: relative;
  align-content: center;
  width: min(29vw, 50vh);
  height: var(--height);
  padding: 2.2vh 2vh 0.4vh;
  border-radius: 0 0 50% 50% / 0 0 2.4vh 2.4vh;
  background: var(--side);
  box-shadow: 0 1.4vh 2.4vh rgb(0 0 0 / 55%);
  color: var(--brass-line);
  font-size: 4.4vh;
  font-weight: 700;
}
li::before {
  content: '';
  position: absolute;
  inset: -2.4vh 0 auto;
  height: 4.8vh;
  border: 0.7vh dashed rgb(0 0 0 / 28%);
  border-radius: 50%;
  background: var(--top);
}
.lit {
  --side: linear-gradient(90deg, var(--shade), var(--shine) 32%, var(--metal) 62%, var(--shade));
  --top: var(--shine);

  color: var(--ink);
}
strong {
  font-size: min(5.6vh, var(--height) * 0.34);
  line-height: 1;
}
.place-1 {
  --height: 19vh;
  --shine: #fdeebf;
  --metal: #e6c06d;
  --shade: #a9802f;
}
.place-2 {
  --height: 16vh;
  --shine: #fafbfc;
  --metal: #c9d0d5;
  --shade: #87919a;
}
.place-3 {
  --height: 13.5vh;
  --shine: #f8d9bc;
  --metal: #db9d66;
  --shade: #a3652f;
}
</style>
