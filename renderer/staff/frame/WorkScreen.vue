<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { StaffView } from '../../../electron/contract/staff/views.ts';
import TabBar from '../../handheld/TabBar.vue';
import { FeatureSlot } from '../../ui/feature-slot.ts';
import { book, isOn } from '../connection.ts';
import { useFeatures } from '../feature.ts';
import GuestsPage from '../guests/GuestsPage.vue';
import { FRAME } from './words.ts';

const { view } = defineProps<{ view: StaffView }>();

const tab = ref('guests');
const askFeatures = useFeatures();
const offered = askFeatures((feature) => feature.useWork?.(() => view));
const works = computed(() => offered.flatMap(({ value }) => value ?? []));
const otherTabs = computed(() => works.value.flatMap(({ tabs }) => Object.entries(tabs)));
const labels = computed((): Record<string, string> => ({
  guests: FRAME.guests,
  ...Object.fromEntries(otherTabs.value.map(([name, { label }]) => [name, label])),
}));
const page = computed(() => otherTabs.value.find(([name]) => name === tab.value)?.[1].page);
const banner = computed(() => works.value.find((work) => work.banner)?.banner);
const sheet = computed(() => works.value.find((work) => work.sheet)?.sheet);

watch(tab, () => book.isFree.value && (book.refusal.value = null));
</script>

<template>
  <main :class="{ 'cut-off': !isOn }">
    <div v-show="!page" class="tab flex-column">
      <GuestsPage class="guests" :view />
      <div v-if="banner" class="banner page"><FeatureSlot :drawn="banner" /></div>
    </div>
    <div v-if="page" :key="tab" class="tab"><FeatureSlot :drawn="page" /></div>
    <FeatureSlot :drawn="sheet" />
  </main>
  <TabBar v-if="otherTabs.length > 0" v-model="tab" :tabs="labels" />
</template>

<style scoped>
.cut-off {
  filter: grayscale(1);
}
.guests,
.banner {
  flex: none;
  width: 100%;
}
.banner {
  margin-top: auto;
  padding-top: 0;
}
/* On a short screen the banner would cover the guest. */
@media (min-height: 600px) {
  .banner {
    position: sticky;
    bottom: 0;
  }
}
</style>
