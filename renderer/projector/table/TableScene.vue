<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import { isEnding, useClosingCall } from '../../ui/closing.ts';
import { usePlayback } from '../../ui/playback.ts';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { brand, type WholeView } from '../client.ts';
import { FeatureSlot } from '../../ui/feature-slot.ts';
import { askFeatures } from '../features.ts';
import LastSeconds from '../LastSeconds.vue';
import ChampionScene from '../prizes/ChampionScene.vue';
import { useReveal } from '../progress.ts';
import TableRail from '../TableRail.vue';
import BoxSpot from './BoxSpot.vue';
import { useCardFlight } from './card-flight.ts';
import ChangeOverCall from './ChangeOverCall.vue';
import ChipLeaders from './ChipLeaders.vue';
import DealerHand from './DealerHand.vue';
import DealingShoe from './DealingShoe.vue';
import { useDrawingOrder } from './drawing-order.ts';
import FeltPrint from './FeltPrint.vue';
import { useCalledGuests, useChampionReveal } from './interruptions.ts';
import { liftOf, useLayout } from './layout.ts';
import OddsStrip from './OddsStrip.vue';
import RiffleShuffle from './RiffleShuffle.vue';
import { useTableSounds } from './table-sounds.ts';
import TableHeading from './TableHeading.vue';
import TableSpotlight from './TableSpotlight.vue';

const props = defineProps<{
  view: WholeView & SceneOf<'table'>;
  /** The projector has come here from another scene, perhaps for a deal that it should now play. */
  switchedTo: boolean;
}>();

const { beat, shown: felt, skip } = usePlayback(() => props.view.felt, props.switchedTo);
watch(() => props.view.skips, skip);
const { boxes, around, isBehind } = useDrawingOrder(() => ({ felt: felt.value, beat: beat.value }));

/** The ranks wait for the cards that change them. */
const shownLeaders = shallowRef(beat.value ? [] : props.view.leaders);
watch(
  [() => props.view.leaders, beat],
  ([leaders, playing]) => playing || (shownLeaders.value = leaders),
);

/** The table is not shown as closed until its last card is out. */
const closingSeen = shallowRef(props.view.closing);
watch(
  [() => props.view.closing, beat],
  ([closing, playing]) => playing || (closingSeen.value = closing),
);
const call = useClosingCall(() => closingSeen.value);
const isIdle = computed(() => ['betting', 'results'].includes(felt.value.phase));
const upNext = computed(() => (call.value?.closed ? [] : felt.value.upNext));

const roundWords = computed(() => {
  const { round, minBet, maxBet } = around.value.felt;
  const limits = m.projector_table_limits_short({ min: figure(minBet), max: figure(maxBet) });
  return `${m.projector_table_round({ number: round })} · ${limits}`;
});

const voting = computed(() =>
  (props.view.crowd?.tally ?? props.view.crowd?.verdict) ? props.view.crowd : null,
);
const hasOdds = computed(() => Boolean((props.view.advice && !beat.value) || voting.value));

const besideShoe = computed(() => askFeatures((feature) => feature.besideShoe?.()));
const inDealersPlace = computed(() => askFeatures((feature) => feature.inDealersPlace?.()));
const inLeadersPlace = computed(() => askFeatures((feature) => feature.inLeadersPlace?.()));
const interruption = computed(() => askFeatures((feature) => feature.interruption?.()));

const called = useCalledGuests(() => props.view.felt);
const showsChampion = useChampionReveal(() => props.view.champion !== null, beat);

/** Taking back a chip is nothing to announce. Taking back a card is. */
const correction = shallowRef<'burnt' | 'false-alarm' | 'undone' | null>(null);
watch(
  () => props.view.felt,
  ({ events, phase, turn }, before) => {
    if (events.includes('burnt')) correction.value = 'burnt';
    else if (events.includes('false-alarm')) correction.value = 'false-alarm';
    else if (!events.includes('undone')) correction.value = null;
    else if (turn !== before.turn) {
      correction.value = phase !== 'betting' || before.phase !== 'betting' ? 'undone' : null;
    }
  },
);

useTableSounds(felt, beat);

useReveal(() => beat.value !== null || isBehind());
const layout = useLayout(() => boxes.value);
const table = useTemplateRef('table');
useCardFlight(
  () => table.value,
  () => felt.value,
);
</script>

<template>
  <div
    ref="table"
    class="table"
    :class="{ narrow: layout.narrow, crowded: layout.crowded, 'shoe-shared': besideShoe }"
  >
    <TableRail :middle="93.5" :rise="layout.rise * 1.36" />
    <FeltPrint
      :class="{ covered: correction || hasOdds }"
      :rules="felt.rules"
      :layout
      :final="felt.final !== null"
    />

    <TableHeading
      :title="felt.title"
      :round-words
      :final="felt.final"
      :call
      :logo="brand.logo"
      :small-print="view.smallPrint"
      :crowded="layout.crowded"
    />
    <RiffleShuffle v-if="beat?.kind === 'shuffle'" class="dealer" />
    <FeatureSlot
      v-else-if="inDealersPlace && around.felt.phase === 'betting'"
      class="dealer"
      :drawn="inDealersPlace"
    />
    <DealerHand v-else class="dealer" :dealer="around.felt.dealer" />
    <DealingShoe class="shoe" :percent-left="around.felt.shoe?.percentLeft ?? 70" />
    <FeatureSlot v-if="besideShoe" class="beside-shoe" :drawn="besideShoe" />
    <FeatureSlot
      v-if="inLeadersPlace && around.felt.phase !== 'betting'"
      class="leaders"
      :drawn="inLeadersPlace"
    />
    <ChipLeaders
      v-else-if="shownLeaders.length + upNext.length > 0 && !(layout.crowded && layout.narrow)"
      class="leaders"
      :leaders="shownLeaders"
      :up-next
    />
    <div class="middle centred-row">
      <TableSpotlight :key="String(layout.crowded)" class="spotlight" v-bind="around" :call />
    </div>

    <p v-if="correction" :key="felt.turn" class="correction">
      {{ m.projector_table_correction({ correction }) }}
    </p>
    <OddsStrip v-else-if="hasOdds" class="odds" :advice="beat ? null : view.advice" :voting />

    <!-- The room sees the guests' side of the table, so box 1 is on the right. -->
    <ol class="boxes">
      <BoxSpot
        v-for="box in boxes"
        :key="box.number"
        :box
        :rack="felt.rack"
        :final="felt.final !== null"
        :layout
        :style="{ marginBottom: `${liftOf(box.number, layout)}vh` }"
      />
    </ol>

    <div v-if="showsChampion && view.champion" class="cover">
      <ChampionScene :champion="view.champion" />
    </div>
    <LastSeconds v-else-if="isIdle && isEnding(call)" :seconds="call?.seconds ?? 0" />
    <ChangeOverCall v-else-if="called.length > 0" :called />
    <FeatureSlot v-else-if="interruption && isIdle && !beat" :drawn="interruption" />
  </div>
</template>

<style scoped src="./top-right.css" />
<style scoped>
.table {
  --line: max(1px, 0.2vh);
  --top-cards: 12vh;
  --box-cards: 10vh;
  --spotlight-top: 24.5vh;
  --spotlight-height: 15vh;
  --spotlight-width: 56vw;
}
.narrow {
  --top-cards: 11vh;
  --box-cards: 9.4vh;
  --spotlight-width: 76vw;
}
.crowded {
  --top-cards: 8.4vh;
  --spotlight-top: 17.5vh;
  --spotlight-height: 13vh;
}
.table > * {
  position: absolute;
}

/* What changes is kept apart from the cloth, which is slow to draw and need be drawn only once.
   A whole box would be too tall for one of Chromium's tiles, so each of its halves has a layer. */
.dealer,
.shoe,
.leaders,
.middle,
.boxes > :deep(* > *) {
  will-change: transform;
}
.dealer {
  top: 2.2vh;
  left: 29vw;
  width: 37vw;
}
/* A crowded table has no room beside the shoe, so the shoe gives up its place. */
.crowded .beside-shoe {
  top: 2.2vh;
}
.crowded.shoe-shared .shoe {
  visibility: hidden;
}
/* The middle's size is fixed, so that new words need no new layer. */
.middle {
  inset: var(--spotlight-top) calc(50% - var(--spotlight-width) / 2 - 4vh) auto;
}
.spotlight {
  position: relative;
  height: var(--spotlight-height);
  max-width: var(--spotlight-width);
}
/* The printing would show as broken words behind a correction or the odds. */
.covered :deep(text) {
  visibility: hidden;
}

.odds {
  --strip-size: 3.7vh;

  top: calc(var(--spotlight-top) + var(--spotlight-height) + 2.2vh);
  left: 50%;
  translate: -50%;
}

.crowded .odds {
  --strip-size: 3vh;

  margin-top: -0.7vh;
}

.correction {
  top: calc(var(--spotlight-top) + var(--spotlight-height) + 1.8vh);
  left: 50%;
  z-index: 2;
  padding: 0.5vh 4vh 0.8vh;
  border-radius: 4vh;
  background: var(--ivory);
  color: var(--claret);
  font-size: 4.6vh;
  font-weight: 700;
  white-space: nowrap;
  translate: -50%;
  /* A correction must be wide enough to hide the printing behind it. */
  min-width: 80vh;
  text-align: center;
}
.boxes {
  inset: auto 0.5vw 1.4vh;
  display: flex;
  flex-direction: row-reverse;
  align-items: flex-end;
  gap: 0.8vw;
}
.narrow .boxes {
  inset-inline: 0.3vw;
  gap: 0.35vw;
}
</style>
