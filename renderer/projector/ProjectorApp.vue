<script setup lang="ts">
import { shallowRef } from 'vue';
import type { ProjectorView } from '../../electron/contract/projector-view.ts';
import type { Framing } from '../../electron/contract/wall.ts';
import BreakScene from './break/BreakScene.vue';
import HowToPlayScene from './how-to-play/HowToPlayScene.vue';
import LeaderboardScene from './leaderboard/LeaderboardScene.vue';
import SmallPrint from './SmallPrint.vue';
import { loudspeaker } from './sound/loudspeaker.ts';
import TableScene from './table/TableScene.vue';
import TestCard from './test-card/TestCard.vue';
import WelcomeScene from './welcome/WelcomeScene.vue';

const view = shallowRef<ProjectorView & Framing>();
const switchedTo = shallowRef(false);
window.projector.watch((next) => {
  switchedTo.value = view.value !== undefined && view.value.scene !== next.scene;
  loudspeaker.set(next);
  // So that the host can set the volume by ear.
  if (view.value && view.value.volume !== next.volume) loudspeaker.play('win');
  view.value = next;
});
</script>

<template>
  <div class="screen">
    <main
      v-if="view"
      class="wall"
      :class="{ blank: view.scene === 'blank' && !view.testCard }"
      :data-felt="view.cloth"
      :style="{ scale: view.margin ? 1 - view.margin / 50 : undefined }"
    >
      <TestCard v-if="view.testCard" />
      <template v-else-if="view.scene !== 'blank'">
        <TableScene
          v-if="view.scene === 'table'"
          :key="view.felt.table"
          :view="view.felt"
          :skips="view.skips"
          :switched-to
          :leaders="view.leaders"
          :small-print="view.smallPrint"
          :logo="view.logo"
        />
        <LeaderboardScene
          v-else-if="view.scene === 'leaderboard'"
          :title="view.title"
          :leaders="view.leaders"
          :logo="view.logo"
        />
        <HowToPlayScene
          v-else-if="view.scene === 'how-to-play'"
          :rules="view.rules"
          :min-bet="view.minBet"
          :max-bet="view.maxBet"
        />
        <BreakScene
          v-else-if="view.scene === 'break'"
          :title="view.title"
          :message="view.message"
          :logo="view.logo"
          :sponsors="view.sponsors"
        />
        <WelcomeScene v-else :title="view.title" :logo="view.logo" />
        <SmallPrint v-if="view.smallPrint && view.scene !== 'table'" class="foot" />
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
.wall {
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
  inset: auto 0 1.6vh;
  text-align: center;
}
.blank {
  background: none;
}
</style>
