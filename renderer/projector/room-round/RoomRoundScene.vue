<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import CardFan from '../../ui/CardFan.vue';
import { isEnding, useClosingCall } from '../../ui/closing.ts';
import { isBetweenRounds } from '../../ui/room-round-words.ts';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
import { oddsWords } from '../../ui/sentences.ts';
import { brand, type WholeView } from '../client.ts';
import { FeatureSlot } from '../../ui/feature-slot.ts';
import { askFeatures } from '../features.ts';
import LastSeconds from '../LastSeconds.vue';
import CallWords from '../table/CallWords.vue';
import ChangeOverCall from '../table/ChangeOverCall.vue';
import ChipLeaders from '../table/ChipLeaders.vue';
import DealerHand from '../table/DealerHand.vue';
import DealingShoe from '../table/DealingShoe.vue';
import { useCalledGuests } from '../table/interruptions.ts';
import RiffleShuffle from '../table/RiffleShuffle.vue';
import TableHeading from '../table/TableHeading.vue';
import TableRail from '../TableRail.vue';
import BettingStage from './BettingStage.vue';
import BoxRail from './BoxRail.vue';
import { useFocus } from './focus.ts';
import { railWords } from './group-words.ts';
import { useLastCardFirst } from './last-card.ts';
import PlayStage from './PlayStage.vue';
import { useRoundEffects } from './round-effects.ts';

const { latest } = defineProps<{ latest: WholeView & SceneOf<'room-round'> }>();

const view = useLastCardFirst(() => latest);

const round = computed(() => view.value.round);
const isBetting = computed(() => round.value.phase === 'betting');
const isShuffling = computed(
  () => view.value.events.includes('shuffled') && round.value.cards.length === 0,
);
const focus = useFocus(() => round.value);
const call = useClosingCall(() => view.value.closing);
const upNext = computed(() => (call.value?.closed ? [] : view.value.upNext));

const called = useCalledGuests(() => ({ ...view.value, phase: round.value.phase }));

const roundWords = computed(() => {
  const { number, players } = round.value;
  const name = m.projector_room_round({ number });
  return isBetting.value ? name : `${name} · ${m.projector_room_playing({ count: players })}`;
});

const boxes = computed(() =>
  round.value.boxes.map((box) => ({
    ...box,
    words: railWords(box, isBetting.value),
    isToPlay: box.position === 'deciding',
  })),
);

const besideShoe = computed(() => askFeatures((feature) => feature.besideShoe?.()));
const inLeadersPlace = computed(() => askFeatures((feature) => feature.inLeadersPlace?.()));
const interruption = computed(() => askFeatures((feature) => feature.interruption?.()));

const table = useTemplateRef('table');
useRoundEffects(
  () => table.value,
  () => view.value,
);
</script>

<template>
  <div ref="table" class="room-round" :class="{ 'shoe-shared': besideShoe }">
    <TableRail :middle="82" :rise="0" />
    <TableHeading
      :title="brand.title ?? ''"
      :title-lines="brand.logo ? 3 : 2"
      :round-words
      :call
      :logo="brand.logo"
      :small-print="view.smallPrint"
    />

    <div v-if="isBetting" class="top print centred">
      <CallWords
        :words="m.projector_felt_blackjack_pays({ odds: oddsWords(view.rules.blackjackPays) })"
      />
      <FitText
        :text="
          m.projector_felt_dealer_on_17({ soft17: view.rules.dealerHitsSoft17 ? 'hit' : 'stand' })
        "
      />
    </div>
    <!-- The two hands change places while the dealer draws. -->
    <section
      v-else-if="focus === 'dealer'"
      class="top rooms-hand centred-row"
      :aria-label="m.projector_room_the_room()"
    >
      <span class="display">{{ m.projector_room_the_room() }}</span>
      <div class="shrinks">
        <CardFan :cards="round.cards" :places="9" :step="round.cards.length > 2 ? 0.43 : 0.8" />
      </div>
    </section>
    <RiffleShuffle v-else-if="isShuffling" class="top" />
    <DealerHand v-else class="top" :dealer="round.dealer" />

    <DealingShoe class="shoe" :percent-left="view.shoe?.percentLeft ?? 70" />
    <FeatureSlot v-if="besideShoe" class="beside-shoe" :drawn="besideShoe" />
    <FeatureSlot v-if="inLeadersPlace && !isBetting" class="leaders" :drawn="inLeadersPlace" />
    <ChipLeaders
      v-else-if="view.leaders.length + upNext.length > 0"
      class="leaders"
      :leaders="view.leaders"
      :up-next
    />

    <BettingStage v-if="isBetting" class="stage" :view :call />
    <PlayStage v-else class="stage" :view :focus :is-closed="call?.closed ?? false" />
    <BoxRail class="boxes" :boxes />

    <template v-if="isBetweenRounds(round)">
      <LastSeconds v-if="isEnding(call)" :seconds="call?.seconds ?? 0" />
      <ChangeOverCall v-else-if="called.length > 0 && !view.clock" :called />
      <FeatureSlot v-else-if="interruption && !view.clock" :drawn="interruption" />
    </template>
  </div>
</template>

<style scoped src="../table/top-right.css" />
<style scoped>
.room-round {
  --line: max(1px, 0.2vh);
  --top-cards: min(13vh, 8.3vw);
}
.room-round > * {
  position: absolute;
}
/* What changes is kept apart from the cloth, which is slow to draw and need be drawn only once. */
.top,
.leaders,
.stage,
.boxes {
  will-change: transform;
}
.top {
  top: 2.6vh;
  left: 29vw;
  width: 37vw;
  height: calc(var(--top-cards) * 1.4);
}
.print {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.8vh;
  padding-left: 5vw;
  color: var(--brass);
  font-size: min(3.8vh, 2.4vw);
}
.print h2 {
  max-width: 100%;
  font-size: min(4.6vh, 2.6vw);
}
.rooms-hand {
  --card-width: var(--top-cards);

  gap: 1.2vw;
  font-size: min(3.8vh, 2.1vw);
  text-align: right;
}
.rooms-hand > span {
  flex: none;
  width: min-content;
}
.stage {
  inset: 26vh 2.2vw 20.6vh;
}
.boxes {
  inset: 83.4vh 0.8vw 0.8vh;
}
</style>
