<script setup lang="ts">
import { ref, watch, watchEffect } from 'vue';
import { own, room } from './connection.ts';
import LinkBand from './frame/LinkBand.vue';
import PhoneHeader from './frame/PhoneHeader.vue';
import TabBar from './frame/TabBar.vue';
import { FRAME, type Tab } from './frame/words.ts';
import CardNews from './join/CardNews.vue';
import LeadersPage from './leaders/LeadersPage.vue';
import PlayPage from './play/PlayPage.vue';
import RulesPage from './rules/RulesPage.vue';
import YouPage from './you/YouPage.vue';

const tab = ref<Tab>('play');

// A decision is against the clock, so it fetches the guest from whatever they are reading.
watch(
  () => own.value?.play?.question?.step,
  (step) => {
    if (step) tab.value = 'play';
  },
);
watch(
  () => own.value === null,
  () => (tab.value = 'play'),
);
watchEffect(() => (document.title = room.value?.title ?? FRAME.product));
</script>

<template>
  <div class="phone" :data-felt="room?.cloth">
    <PhoneHeader />
    <LinkBand />
    <main>
      <PlayPage class="tab" :class="{ away: tab !== 'play' }" />
      <template v-if="room">
        <div class="tab" :class="{ away: tab !== 'you' }" tabindex="0">
          <YouPage :room :own :is-open="tab === 'you'" @join="tab = 'play'" />
        </div>
        <div class="tab" :class="{ away: tab !== 'leaders' }" tabindex="0">
          <LeadersPage :room :own />
        </div>
        <div class="tab" :class="{ away: tab !== 'rules' }" tabindex="0">
          <RulesPage :room />
        </div>
      </template>
    </main>
    <CardNews v-if="own" />
    <TabBar v-if="room" v-model="tab" />
  </div>
</template>

<style scoped>
.phone {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: 'header' auto 'band' auto 'main' minmax(0, 1fr) 'tabs' auto / minmax(0, 1fr);
  padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
    env(safe-area-inset-left);
}
@media (orientation: landscape) and (min-width: 480px) {
  .phone {
    grid-template: 'header header' auto 'tabs band' auto 'tabs main' minmax(0, 1fr) / auto minmax(
        0,
        1fr
      );
  }
}
main {
  position: relative;
  grid-area: main;
  background: radial-gradient(
    ellipse at 50% 40%,
    var(--felt-lit) -30%,
    var(--felt) 45%,
    var(--deep-felt)
  );
}
.tab {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
  outline-offset: -2px;
}
/* A tab that is put away keeps its layout, and so its scroll position. */
.away {
  visibility: hidden;
}
</style>
