<script setup lang="ts">
import { computed } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import { isEnding, useClosingCall } from '../../ui/closing.ts';
import { FeatureSlot } from '../../ui/feature-slot.ts';
import { useLagging } from '../../ui/lagging.ts';
import RouletteLayout from '../../ui/roulette/RouletteLayout.vue';
import { m } from '../../ui/messages.ts';
import { brand, type WholeView } from '../client.ts';
import { askFeatures } from '../features.ts';
import LastSeconds from '../LastSeconds.vue';
import BoxRail from '../room-round/BoxRail.vue';
import ChangeOverCall from '../table/ChangeOverCall.vue';
import ChipLeaders from '../table/ChipLeaders.vue';
import { useCalledGuests } from '../table/interruptions.ts';
import TableHeading from '../table/TableHeading.vue';
import TableRail from '../TableRail.vue';
import BestWins from './BestWins.vue';
import LastNumbers from './LastNumbers.vue';
import { roomChips, winningPlaces } from './room-chips.ts';
import { usePhaseOnShow, useSpinSounds } from './spin-effects.ts';
import SpinCall from './SpinCall.vue';
import SpinningWheel from './SpinningWheel.vue';
import WheelCentre from './WheelCentre.vue';
import { announce, boxWords } from './words.ts';

const { view } = defineProps<{ view: WholeView & SceneOf<'roulette'> }>();

const spin = computed(() => view.spin);
const phase = usePhaseOnShow(() => spin.value);
const isBetting = computed(() => phase.value === 'betting');
const isAhead = computed(() => phase.value !== spin.value.phase);
const pocket = computed(() => (isBetting.value ? null : spin.value.pocket));
const bets = useLagging(
  () => (isBetting.value ? spin.value.next : spin.value.played),
  () => phase.value,
);
const places = computed(() => bets.value.places);
const chips = computed(() => roomChips(places.value, pocket.value));
const wheel = computed(() => spin.value.rules.wheel);
const lit = computed(() => winningPlaces(wheel.value, pocket.value));
const boxes = computed(() =>
  spin.value.boxes.map((box) => ({ ...box, words: boxWords(box, isBetting.value) })),
);

const call = useClosingCall(() => view.closing);
const isOpen = computed(() => isBetting.value && !call.value?.closed);
const upNext = computed(() => (call.value?.closed ? [] : view.upNext));
const called = useCalledGuests(() => ({ ...view, phase: spin.value.phase }));

const runningTotal = computed(() => askFeatures((feature) => feature.besideShoe?.()));
const inLeadersPlace = computed(() => askFeatures((feature) => feature.inLeadersPlace?.()));
const interruption = computed(() => askFeatures((feature) => feature.interruption?.()));

useSpinSounds(() => view);
</script>

<template>
  <div class="roulette">
    <TableRail :middle="82" :rise="0" />
    <div class="wheel-side head-and-body">
      <TableHeading
        :title="brand.title ?? ''"
        :round-words="`${m.projector_spin_roulette()} · ${m.projector_spin_number({ number: spin.number + Number(isAhead) })}`"
        :call
        :logo="brand.logo"
        :small-print="view.smallPrint"
      />
      <div class="wheel-room centred">
        <SpinningWheel :wheel :number="spin.number" :landing="view.landing" :pocket>
          <WheelCentre
            :pocket
            :address="(isOpen && view.crowd?.address) || null"
            :has-moved="view.crowd?.hasMoved ?? false"
          />
        </SpinningWheel>
      </div>
    </div>

    <LastNumbers
      v-if="spin.lastPockets.length > 0"
      :pockets="spin.lastPockets.slice(0, runningTotal ? 6 : 8)"
    />
    <FeatureSlot v-if="runningTotal" class="beside-shoe" :drawn="runningTotal" />
    <FeatureSlot v-if="inLeadersPlace && !isBetting" class="leaders" :drawn="inLeadersPlace" />
    <ChipLeaders
      v-else-if="view.leaders.length + upNext.length > 0"
      class="leaders"
      :leaders="view.leaders"
      :up-next
    />

    <RouletteLayout
      :class="{ gathering: isBetting }"
      :wheel
      :rack="view.rack"
      :lit
      v-bind="chips"
    />
    <BestWins
      v-if="phase === 'results' && spin.results?.won"
      class="panel night-plate"
      :results="spin.results"
    />
    <SpinCall
      v-else
      class="panel night-plate"
      :call="announce(spin, phase, call)"
      :bets="phase === 'results' ? null : bets"
      :clock="isOpen ? view.clock : null"
    />
    <BoxRail class="boxes" :boxes />

    <template v-if="phase !== 'spinning'">
      <LastSeconds v-if="isEnding(call)" :seconds="call?.seconds ?? 0" />
      <ChangeOverCall v-else-if="called.length > 0 && !view.clock" :called />
      <FeatureSlot v-else-if="interruption && !view.clock" :drawn="interruption" />
    </template>
  </div>
</template>

<style scoped src="../table/top-right.css" />
<style scoped>
.roulette {
  --line: max(1px, 0.2vh);
}
.roulette > *,
.roulette > .roulette-layout {
  position: absolute;
}
/* What changes is kept apart from the cloth, which is slow to draw and need be drawn only once. */
.leaders,
.roulette-layout,
.panel,
.boxes {
  will-change: transform;
}
.wheel-side {
  inset: 2.5vh 61.4vw 20vh 1.4vw;
  gap: 1vh;
}
.wheel-side > header {
  justify-self: start;
  max-width: 35vw;
  margin-left: 0.8vw;
}
.wheel-room {
  container-type: size;
}
.wheel {
  width: 100cqmin;
  height: 100cqmin;
}
.last-numbers {
  top: 4vh;
  left: 40vw;
}
.roulette-layout {
  --layout-width: 58.6vw;
  --layout-height: 34.6vh;

  top: 26vh;
  left: 40vw;
  width: var(--layout-width);
  height: var(--layout-height);
  contain: size layout;
}
.gathering :deep(.chip) {
  animation: land 250ms ease-out;
}
.panel {
  inset: 62.4vh 1.4vw 19.6vh 40vw;
  padding: 0 1.5vw;
  border-radius: 1.6vh;
}
.boxes {
  inset: 83.4vh 0.8vw 0.8vh;
}
@keyframes land {
  from {
    opacity: 0;
    transform: translate(-50%, -110%) scale(1.3);
  }
}
</style>
