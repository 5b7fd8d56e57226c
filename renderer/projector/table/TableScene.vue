<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import type { FeltView } from '../../../electron/contract/felt-view.ts';
import { figure } from '../../../electron/contract/figures.ts';
import type { Leader } from '../../../electron/contract/projector-view.ts';
import FitText from '../../ui/FitText.vue';
import { usePlayback } from '../../ui/playback.ts';
import SmallPrint from '../SmallPrint.vue';
import TableRail from '../TableRail.vue';
import BoxSpot from './BoxSpot.vue';
import { useCardFlight } from './card-flight.ts';
import ChipLeaders from './ChipLeaders.vue';
import DealerHand from './DealerHand.vue';
import DealingShoe from './DealingShoe.vue';
import FeltPrint from './FeltPrint.vue';
import { liftOf, useLayout } from './layout.ts';
import TableSpotlight from './TableSpotlight.vue';

const props = defineProps<{
  view: FeltView;
  leaders: readonly Leader[];
  smallPrint: boolean;
  skips: number;
  /** The wall has come here from another scene, perhaps for a deal that it should now play. */
  switchedTo: boolean;
}>();

const { beat, shown: felt, skip } = usePlayback(() => props.view, props.switchedTo);
watch(() => props.skips, skip);

/** The ranks wait for the cards that change them. */
const ranks = shallowRef(beat.value ? [] : props.leaders);
watch([() => props.leaders, beat], ([leaders, playing]) => playing || (ranks.value = leaders));

const correction = computed(() => {
  if (props.view.events.includes('burnt')) return 'A card is burnt';
  return props.view.events.includes('undone') && props.view.phase !== 'betting'
    ? 'Dealer’s correction'
    : null;
});

const layout = useLayout(() => felt.value.boxes);
const table = useTemplateRef('table');
useCardFlight(
  () => table.value,
  () => felt.value,
);
</script>

<template>
  <div ref="table" class="table" :class="{ narrow: layout.narrow, crowded: layout.crowded }">
    <TableRail :middle="93.5" :rise="layout.rise * 1.36" />
    <FeltPrint :rules="felt.rules" :layout />

    <header>
      <h1 class="display">
        <FitText :key="String(layout.crowded)" :text="felt.title" :lines="2" :floor="0.55" whole />
      </h1>
      <FitText
        :text="`Round ${felt.round} · Bets ${figure(felt.minBet)} to ${figure(felt.maxBet)}`"
      />
      <SmallPrint v-if="smallPrint" />
    </header>
    <DealerHand class="dealer" :dealer="felt.dealer" />
    <DealingShoe
      class="shoe"
      :class="{ shuffling: beat?.kind === 'shuffle' }"
      :percent-left="felt.shoe.percentLeft"
    />
    <ChipLeaders
      v-if="ranks.length > 0 && !(layout.crowded && layout.narrow)"
      class="leaders"
      :leaders="ranks"
    />
    <TableSpotlight :key="String(layout.crowded)" class="spotlight" :felt :beat />

    <p v-if="correction" :key="felt.turn" class="correction">{{ correction }}</p>

    <!-- The guests' side of the table: box 1 is on the right. -->
    <ol class="boxes">
      <BoxSpot
        v-for="box in felt.boxes"
        :key="box.number"
        :box
        :felt
        :layout
        :style="{ marginBottom: `${liftOf(box.number, layout)}vh` }"
      />
    </ol>
  </div>
</template>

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
header {
  top: 2.5vh;
  left: 2.2vw;
  max-width: 26vw;
  font-size: 3.3vh;
}
h1 {
  margin-bottom: 0.9vh;
  padding-bottom: 0.6vh;
  border-bottom: var(--line) solid var(--brass-line);
  font-size: min(5.2vh, 2.75vw);
}
.crowded header {
  top: 1.6vh;
  font-size: 2.9vh;
}
.crowded h1 {
  font-size: min(3.2vh, 2.7vw);
}

.dealer {
  top: 2.2vh;
  left: 29vw;
  width: 37vw;
}
.shoe {
  top: 2.5vh;
  left: 67.5vw;
  width: 9.5vw;
}
.shuffling {
  animation: riffle 180ms 7 alternate;
}
@keyframes riffle {
  to {
    rotate: 5deg;
  }
}
.leaders {
  top: 2.2vh;
  right: 1.4vw;
  width: 20.5vw;
}
.spotlight {
  top: var(--spotlight-top);
  left: 50%;
  height: var(--spotlight-height);
  max-width: var(--spotlight-width);
  translate: -50%;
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
  /* Wide enough to hide the printing behind it. */
  min-width: 72vh;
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
