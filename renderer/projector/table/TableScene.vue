<script setup lang="ts">
import type { FeltView } from '../../../electron/contract/felt-view.ts';
import { figure } from '../../../electron/contract/figures.ts';
import type { Leader } from '../../../electron/contract/projector-view.ts';
import FitText from '../../ui/FitText.vue';
import SmallPrint from '../SmallPrint.vue';
import TableRail from '../TableRail.vue';
import BoxSpot from './BoxSpot.vue';
import ChipLeaders from './ChipLeaders.vue';
import DealerHand from './DealerHand.vue';
import DealingShoe from './DealingShoe.vue';
import FeltPrint from './FeltPrint.vue';
import { liftOf, useLayout } from './layout.ts';
import TableSpotlight from './TableSpotlight.vue';

const { felt } = defineProps<{ felt: FeltView; leaders: readonly Leader[]; smallPrint: boolean }>();
const layout = useLayout(() => felt.boxes);
</script>

<template>
  <div class="table" :class="{ narrow: layout.narrow, crowded: layout.crowded }">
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
    <DealingShoe class="shoe" :percent-left="felt.shoe.percentLeft" />
    <ChipLeaders
      v-if="leaders.length > 0 && !(layout.crowded && layout.narrow)"
      class="leaders"
      :leaders
    />
    <TableSpotlight :key="String(layout.crowded)" class="spotlight" :felt />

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
