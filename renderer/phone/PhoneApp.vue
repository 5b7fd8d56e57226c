<script setup lang="ts">
import { ref, watch, watchEffect } from 'vue';
import { own, room } from './connection.ts';
import { FEATURES, FeatureSheet } from './features.ts';
import LinkBand from './frame/LinkBand.vue';
import PhoneHeader from './frame/PhoneHeader.vue';
import TabBar from '../handheld/TabBar.vue';
import { PRODUCT, tabNames, type Tab } from './frame/words.ts';
import CardNews from './join/CardNews.vue';
import LeadersPage from './leaders/LeadersPage.vue';
import PlayPage from './play/PlayPage.vue';
import RulesPage from './rules/RulesPage.vue';
import YouPage from './you/YouPage.vue';

const tab = ref<Tab>('play');

function showPlay(): void {
  tab.value = 'play';
  for (const { sheet } of FEATURES) sheet?.close();
}

// A decision is against the clock, so it fetches the guest from whatever they are reading.
watch(
  () => own.value?.play?.question?.step,
  (step) => {
    if (step) showPlay();
  },
);
watch(() => own.value === null, showPlay);
watchEffect(() => (document.title = room.value?.title ?? PRODUCT));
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
    <FeatureSheet />
    <CardNews v-if="own" />
    <TabBar v-if="room" v-model="tab" :tabs="tabNames()" />
  </div>
</template>
