<script setup lang="ts">
import { computed } from 'vue';
import type { Raised } from '../../../electron/contract/donations/views.ts';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import FitText from '../../ui/FitText.vue';
import QrCode from '../../ui/QrCode.vue';
import { money, percent } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';
import StageFrame from '../stage/StageFrame.vue';
import ThankedNames from '../stage/ThankedNames.vue';
import { useCountUp } from './count-up.ts';
import { pledgesIn } from './words.ts';

const { raised, switchedTo } = defineProps<{
  view: SceneOf<'raised'>;
  raised: Raised;
  switchedTo: boolean;
}>();

const total = useCountUp(() => raised.total, switchedTo ? raised.total % 100 : raised.total);
/** Past the goal, the meter is as long as the total, and the goal becomes a mark on it. */
const meter = computed(() => {
  if (!raised.goal) return null;
  const length = Math.max(raised.goal, total.value);
  const share = Math.floor((100 * total.value) / raised.goal);
  return { share, goal: raised.goal, filled: total.value / length, mark: raised.goal / length };
});
</script>

<template>
  <StageFrame>
    <div class="raised-scene grid-row" :class="{ coded: view.givingPage }">
      <div class="total one-column">
        <h2 class="display">
          <FitText
            :text="m.projector_raised_cause({ cause: isolateName(raised.title) })"
            :floor="0.45"
          />
        </h2>
        <p class="figure" :aria-label="m.projector_raised()">
          <FitText :text="money(total, raised.currency)" :floor="0.3" />
        </p>
        <p class="words">
          <FitText :text="m.projector_raised_so_far(pledgesIn(raised))" :floor="0.55" />
        </p>
        <div v-if="meter" class="goal" :style="{ '--filled': meter.filled, '--mark': meter.mark }">
          <div class="meter">
            <i class="filling fills" /><i v-if="meter.mark < 1" class="mark fills" />
          </div>
          <p class="flex-row">
            <b>{{ percent(meter.share) }}</b>
            <span>{{
              m.projector_raised_of_goal({ goal: money(meter.goal, raised.currency) })
            }}</span>
          </p>
        </div>
      </div>
      <figure v-if="view.givingPage">
        <QrCode :text="view.givingPage" />
        <figcaption class="display">
          <FitText :text="m.projector_raised_scan()" :lines="2" whole />
        </figcaption>
      </figure>
    </div>
    <ThankedNames :names="view.thanked" :lines="2" />
  </StageFrame>
</template>

<style scoped>
.raised-scene {
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 4vw;
  padding: 0 6vw;
}
.coded {
  grid-template-columns: minmax(0, 1fr) min(46vh, 27vw);
  padding: 0;
}
h2 {
  font-size: 7vh;
}
.figure {
  font-size: 27vh;
  font-weight: 700;
  line-height: 1.1;
  text-shadow: 0 0.6vh 2.4vh rgb(0 0 0 / 70%);
}
.words {
  color: var(--mist);
  font-size: 4.5vh;
}
.goal {
  margin-top: 4.5vh;
}
.meter {
  position: relative;
  height: 8vh;
  overflow: hidden;
  border: 0.4vh solid var(--brass-line);
  border-radius: 4vh;
  background: var(--night);
}
.filling {
  background: var(--brass-plate);
  transform: scaleX(var(--filled));
  transform-origin: left;
}
.mark {
  left: calc(100% * var(--mark));
  border-left: 0.7vh solid var(--night);
  background: var(--ivory);
}
.goal p {
  align-items: baseline;
  justify-content: center;
  gap: 1.6vh;
  margin-top: 1.2vh;
  font-size: 5vh;
}
b {
  color: var(--brass);
  font-size: 8vh;
}
svg {
  border-radius: 2vh;
  box-shadow: 0 0 0 0.5vh var(--brass-line);
}
figcaption {
  margin-top: 1.4vh;
  font-size: min(5vh, 3.4vw);
}
</style>
