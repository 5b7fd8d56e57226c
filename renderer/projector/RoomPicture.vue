<script setup lang="ts">
// The scenes that the projector and a browser's screen share. Those with cards on a table come by the slots.
import { Coins, Trophy } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import { isEnding, useClosingCall } from '../ui/closing.ts';
import { m } from '../ui/messages.ts';
import BreakScene from './break/BreakScene.vue';
import { view } from './client.ts';
import ClosingCall from './ClosingCall.vue';
import { FeatureSlot } from '../ui/feature-slot.ts';
import { askFeatures } from './features.ts';
import HowToPlayScene from './how-to-play/HowToPlayScene.vue';
import LastSeconds from './LastSeconds.vue';
import LeaderboardScene from './leaderboard/LeaderboardScene.vue';
import AwardScene from './prizes/AwardScene.vue';
import ChampionScene from './prizes/ChampionScene.vue';
import FinalistsScene from './prizes/FinalistsScene.vue';
import InterludeScene from './prizes/InterludeScene.vue';
import PodiumScene from './prizes/PodiumScene.vue';
import RaffleScene from './prizes/RaffleScene.vue';
import ThanksScene from './prizes/ThanksScene.vue';
import SmallPrint from './SmallPrint.vue';
import StrategyScene from './strategy/StrategyScene.vue';
import { TABLE_SCENES } from './table-scenes.ts';
import WelcomeScene from './welcome/WelcomeScene.vue';

/** A scene that fills the screen must make room for a countdown. */
const FULL_SCENES = ['phones', 'leaderboard', 'how-to-play', 'strategy', 'replay'];
const BETWEEN_HANDS = [...FULL_SCENES, 'welcome', 'break', 'raised'];

const call = useClosingCall(() => view.value?.closing);
const switchedTo = shallowRef(false);
watch(
  view,
  (now, before) => (switchedTo.value = before !== undefined && before.scene !== now?.scene),
  { flush: 'sync' },
);

const featureScene = computed(() => askFeatures(({ scene }) => scene(switchedTo.value)));
const badge = computed(() => askFeatures((feature) => feature.badge?.()));
const interruption = computed(() => askFeatures((feature) => feature.interruption?.()));
</script>

<template>
  <div class="screen">
    <main
      v-if="view"
      class="projector"
      :class="{ blank: view.scene === 'blank' && !view.testCard }"
      :data-felt="view.cloth"
      :style="{ scale: view.margin ? 1 - view.margin / 50 : undefined }"
    >
      <slot v-if="view.testCard" name="test-card" />
      <template v-else-if="view.scene !== 'blank'">
        <slot v-if="view.scene === 'table'" name="table" :view :switched-to />
        <slot v-else-if="view.scene === 'room-round'" name="room-round" :view />
        <slot v-else-if="view.scene === 'roulette'" name="roulette" :view />
        <div
          v-else
          class="fills"
          :class="{ 'above-countdown': call && [...FULL_SCENES, 'raised'].includes(view.scene) }"
        >
          <LeaderboardScene v-if="view.scene === 'leaderboard'" :boards="view.boards" />
          <HowToPlayScene v-else-if="view.scene === 'how-to-play'" :view />
          <BreakScene v-else-if="view.scene === 'break'" :view />
          <FeatureSlot v-else-if="featureScene" :drawn="featureScene" />
          <StrategyScene v-else-if="view.scene === 'strategy'" :strategy="view.strategy" />
          <slot v-else-if="view.scene === 'replay'" name="replay" :view />
          <InterludeScene
            v-else-if="view.scene === 'counting'"
            :icon="Coins"
            :heading="m.projector_counting_heading()"
            :words="
              view.guestsToCount > 0
                ? m.projector_counting_bring_chips()
                : m.projector_counting_results_coming()
            "
            :aside="
              view.guestsToCount > 0
                ? m.projector_counting_guests_left({ count: view.guestsToCount })
                : ''
            "
          />
          <InterludeScene
            v-else-if="view.scene === 'prize-giving'"
            :icon="Trophy"
            :heading="m.projector_prize_giving_heading()"
            :words="m.projector_prize_giving_gather()"
          />
          <FinalistsScene v-else-if="view.scene === 'finalists'" :view />
          <ChampionScene v-else-if="view.scene === 'champion'" :champion="view.champion" />
          <PodiumScene v-else-if="view.scene === 'podium'" :key="view.of" :view :switched-to />
          <RaffleScene v-else-if="view.scene === 'raffle'" :view :switched-to />
          <AwardScene v-else-if="view.scene === 'award'" :view :switched-to />
          <ThanksScene v-else-if="view.scene === 'thanks'" :view />
          <WelcomeScene v-else />
        </div>
        <template v-if="!TABLE_SCENES.includes(view.scene)">
          <LastSeconds v-if="isEnding(call)" :seconds="call?.seconds ?? 0" />
          <ClosingCall v-else-if="call && BETWEEN_HANDS.includes(view.scene)" class="band" :call />
          <FeatureSlot v-if="badge" :drawn="badge" />
          <FeatureSlot
            v-if="interruption && BETWEEN_HANDS.includes(view.scene) && !isEnding(call)"
            :drawn="interruption"
          />
          <SmallPrint v-if="view.smallPrint" class="foot" :class="{ aside: call }" />
        </template>
      </template>
    </main>
  </div>
</template>

<style scoped>
.screen {
  height: 100%;
  background: black;
  cursor: none;
}
/* On macOS the window has no title bar, so it is dragged by this strip. Others ignore it. */
.screen::before {
  content: '';
  position: absolute;
  inset: 0 0 auto;
  height: 32px;
  app-region: drag;
}
.projector {
  position: relative;
  height: 100%;
  overflow: hidden;
  background: radial-gradient(
    ellipse 75% 85% at 50% 42%,
    var(--felt-lit),
    var(--felt) 55%,
    var(--deep-felt)
  );
}
.foot {
  position: absolute;
  bottom: 1.6vh;
  left: 50%;
  transform: translateX(-50%);
}
.aside {
  right: 2vw;
  left: auto;
  transform: none;
}
.above-countdown {
  transform: scale(0.88);
  transform-origin: top;
}
.band {
  --call-size: 7.5vh;
  --clock-size: 10vh;

  position: absolute;
  bottom: 0.6vh;
  left: 50%;
  transform: translateX(-50%);
}
/* The call and the small print share the foot of the screen, however long their words. */
@media (orientation: landscape) {
  .projector .band {
    max-width: 50vw;
  }
  .aside {
    max-width: 22.5vw;
  }
}
.projector :deep(.cover) {
  position: absolute;
  inset: 0;
  z-index: 5;
  background: var(--felt);
}

.blank {
  background: none;
}
</style>
